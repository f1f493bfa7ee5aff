// Which pupil a browser is signed in as. The device always knows who is using it, so that one tab can sign the others
// out. It holds the pass itself only if it is the pupil's own: on a shared one that stays in the tab.

import type { Store } from '../storage.ts';

export const LAPSE_MINUTES = 30;

export interface Pupil {
  id: string;
  name: string;
  pass: string;
}

export type Whose = 'own' | 'shared';

export interface SignedInPupil extends Pupil {
  /** Until they have said, the device is treated as shared. */
  whose: Whose | undefined;
}

interface OnDevice {
  id: string;
  usedAt: number;
  remembered?: Pupil;
}

export interface SignIn {
  /** Who is signed in now. A pupil whose time has lapsed, or who was signed out in another tab, is forgotten first. */
  check(): SignedInPupil | 'lapsed' | undefined;
  enter(pupil: Pupil): void;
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

export function createSignIn({ device, tab, now, forget }: SignInOptions): SignIn {
  const onDevice = (): OnDevice | undefined => device.read<OnDevice>('pupil');
  const inTab = (): Pupil | undefined => tab.read<Pupil>('pupil');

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
    if (inTab() && inTab()?.id !== holder?.id) clear(tab);
    if (!holder) return undefined;
    if (holder.remembered) {
      tab.write('pupil', holder.remembered);
      return { ...holder.remembered, whose: 'own' };
    }
    const pupil = inTab();
    // A clock that was put back must not keep somebody signed in.
    if (Math.abs(now() - holder.usedAt) < LAPSE_MINUTES * 60_000) {
      return pupil && { ...pupil, whose: device.read('shared-device') ? 'shared' : undefined };
    }
    leave();
    return pupil && 'lapsed';
  }

  return {
    check,
    leave,
    enter(pupil: Pupil): void {
      if (onDevice()?.id !== pupil.id) leave();
      device.write('pupil', { id: pupil.id, usedAt: now(), remembered: onDevice()?.remembered && pupil });
      tab.write('pupil', pupil);
    },
    settle(whose: Whose): void {
      const pupil = typeof check() === 'object' && inTab();
      if (!pupil) return;
      device.write('pupil', { id: pupil.id, usedAt: now(), remembered: whose === 'own' ? pupil : undefined });
      device.write('shared-device', whose === 'shared' || undefined);
    },
    touch(): void {
      if (typeof check() === 'object') device.write('pupil', { ...onDevice(), usedAt: now() });
    },
  };
}
