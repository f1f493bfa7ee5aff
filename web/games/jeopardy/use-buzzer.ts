import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { serverNow } from '../../room/time/clock.ts';
import { play } from '../../sound/sound.ts';
import type { ScreenProps } from '../screen.ts';
import type { JeopardyRoom } from './scene.ts';

const LOCKOUT_MS = 250;

type BuzzerState = 'out' | 'reading' | 'early' | 'open' | 'buzzed';

export interface Buzzers {
  stateOf(seat: string): BuzzerState;
  press(seat: string): void;
}

/** Whether the buzzers are open on this screen. */
export function useBuzzersOpen(opensAt: number | null): boolean {
  const [opened, setOpened] = useState<number>();
  useLayoutEffect(() => {
    if (opensAt === null) return;
    const timer = setTimeout(() => setOpened(opensAt), opensAt - serverNow());
    return () => clearTimeout(timer);
  }, [opensAt]);
  return opensAt !== null && (opened === opensAt || serverNow() >= opensAt);
}

/** This device's buzzers for one race. A reaction counts from when they lit here, so a slow network costs nothing. */
export function useBuzzers(view: JeopardyRoom, isOpen: boolean, act: ScreenProps['act']): Buzzers {
  const [pressed, setPressed] = useState<Record<string, BuzzerState | undefined>>({});
  const litAt = useRef(0);
  useLayoutEffect(() => {
    litAt.current = performance.now();
  }, [isOpen]);

  function mark(seat: string, state?: BuzzerState): void {
    setPressed((others) => ({ ...others, [seat]: state }));
  }

  function stateOf(seat: string): BuzzerState {
    if (view.replied.includes(seat)) return 'buzzed';
    if (!view.waitingFor.includes(seat)) return 'out';
    return pressed[seat] ?? (isOpen ? 'open' : 'reading');
  }

  async function buzz(seat: string): Promise<void> {
    const reactionMs = performance.now() - litAt.current;
    mark(seat, 'buzzed');
    play('lock');
    await act('buzz', { reactionMs }, seat);
    mark(seat);
  }

  // An early press is locked out here and never sent, since a class's early presses would delay the real ones.
  function lockOut(seat: string): void {
    mark(seat, 'early');
    setTimeout(() => mark(seat), LOCKOUT_MS);
  }

  function press(seat: string): void {
    const state = view.paused ? 'out' : stateOf(seat);
    if (state === 'open') void buzz(seat);
    else if (state === 'reading') lockOut(seat);
  }

  return { stateOf, press };
}
