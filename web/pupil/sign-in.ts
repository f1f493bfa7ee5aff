// Which pupil a browser is signed in as. The device always knows who is using it, so that one tab can sign the others
// out. It holds the pass itself only if it is the pupil's own: on a shared one that stays in the tab.
// Each class has its own pass, so a pupil's own device may hold several, and each tab has one of them in sight.

import type { Store } from '../storage.ts';

export const LAPSE_MINUTES = 30;

export interface Pupil {
  id: string;
  name: string;
  pass: string;
  /** A pass that was kept without it learns it from the pupil's page. */
  class?: { id: string; name: string } | undefined;
}

export type Whose = 'own' | 'shared';

export interface SignedInPupil extends Pupil {
  /** Until they have said, the device is treated as shared. */
  whose: Whose | undefined;
  /** One for each of their classes, this one too, in the order in which they were added. */
  passes: Pupil[];
}

interface OnDevice {
  /** That of the pass which a new tab opens with. */
  id: string;
  usedAt: number;
  remembered?: Pupil | Pupil[];
}

export interface SignIn {
  /** Who is signed in now. A pupil whose time has lapsed, or who was signed out in another tab, is forgotten first. */
  check(): SignedInPupil | 'lapsed' | undefined;
  /** Puts this pass in sight. One that is new replaces all the others, unless it `isTheirsToo`. */
  enter(pupil: Pupil, isTheirsToo?: boolean): void;
  /** Forgets one pass. With the last, the pupil is signed out. */
  dropPass(pass: string): void;
  settle(whose: Whose): void;
  /** Starts the spell of disuse again. */
  touch(): void;
  leave(): void;
}

interface SignInOptions {
  device: Store;
  tab: Store;
  now(): number;
  /** Called to forget whatever else of the pupil's is in that store. */
  forget(store: Store): void;
}

/** Whether a new pass may be this pupil's for another class, so that they must be asked before it replaces theirs. */
export function mayBeTheirsToo({ whose, passes }: SignedInPupil, offered: Pupil): boolean {
  const isNew = passes.every(({ id }) => id !== offered.id);
  return whose === 'own' && isNew && passes.some((held) => held.class?.id !== offered.class?.id);
}

/** A pupil has one pass for a class, so a newer one takes its place. */
function withPass(passes: Pupil[], pupil: Pupil): Pupil[] {
  const older = passes.find((held) => held.id === pupil.id || (held.class && held.class.id === pupil.class?.id));
  return older ? passes.map((held) => (held === older ? pupil : held)) : [...passes, pupil];
}

export function createSignIn({ device, tab, now, forget }: SignInOptions): SignIn {
  const onDevice = (): OnDevice | undefined => device.read<OnDevice>('pupil');
  const inTab = (): Pupil | undefined => tab.read<Pupil>('pupil');
  const remembered = (): Pupil[] => [onDevice()?.remembered ?? []].flat();
  const recall = (id: string | undefined): Pupil | undefined => remembered().find((held) => held.id === id);
  const isHeld = (id: string): boolean => id === onDevice()?.id || recall(id) !== undefined;

  function hold(id: string, passes: Pupil[]): void {
    device.write('pupil', { id, usedAt: now(), remembered: passes.length > 0 ? passes : undefined });
  }

  function clear(store: Store): void {
    store.write('pupil', undefined);
    forget(store);
  }

  function leave(): void {
    clear(device);
    clear(tab);
  }

  function check(): ReturnType<SignIn['check']> {
    const holder = onDevice();
    const last = inTab();
    if (last && !isHeld(last.id)) clear(tab);
    if (!holder) return undefined;
    const own = recall(last?.id) ?? recall(holder.id);
    if (own) {
      tab.write('pupil', own);
      return { ...own, whose: 'own', passes: remembered() };
    }
    const pupil = inTab();
    // A clock that was put back must not keep somebody signed in.
    if (Math.abs(now() - holder.usedAt) < LAPSE_MINUTES * 60_000) {
      return pupil && { ...pupil, whose: device.read('shared-device') ? 'shared' : undefined, passes: [pupil] };
    }
    leave();
    return pupil && 'lapsed';
  }

  return {
    check,
    leave,
    enter(pupil: Pupil, isTheirsToo = false): void {
      if (!isHeld(pupil.id) && !(isTheirsToo && onDevice()?.remembered)) leave();
      hold(pupil.id, onDevice()?.remembered ? withPass(remembered(), pupil) : []);
      tab.write('pupil', pupil);
    },
    dropPass(pass: string): void {
      const rest = remembered().filter((held) => held.pass !== pass);
      const next = rest.find(({ id }) => id === inTab()?.id) ?? rest[0];
      if (!next) {
        leave();
        return;
      }
      hold(next.id, rest);
      tab.write('pupil', next);
    },
    settle(whose: Whose): void {
      const pupil = typeof check() === 'object' && inTab();
      if (!pupil) return;
      hold(pupil.id, whose === 'own' ? withPass(remembered(), pupil) : []);
      device.write('shared-device', whose === 'shared' || undefined);
    },
    touch(): void {
      if (typeof check() === 'object') device.write('pupil', { ...onDevice(), usedAt: now() });
    },
  };
}
