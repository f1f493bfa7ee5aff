import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/audience.ts';
import { Countdown } from '../parts/stage/Countdown.tsx';
import { serverNow } from '../room/time/clock.ts';
import { useWake } from '../room/time/use-wake.ts';

/** Counts down the audience's guaranteed time. It disappears at zero, since the question may stay open for longer. */
export function Wait({ view, until }: { view: View; until: number | null }): JSX.Element | null {
  const isRunning = until !== null && serverNow() < until;
  useWake(isRunning ? until : undefined);
  if (!isRunning) return null;
  const start = until - Number(view.setup.options.playAlongSeconds) * 1000;
  return <Countdown start={start} deadline={until} label={words.timeLeft()} />;
}
