import type { GameOptions } from '../manifest.ts';

export interface Pace {
  name: string;
  /** To buzz, or to start typing. */
  start: number;
  typing: number;
  /** The one clock when everyone answers. */
  together: number;
  round: number;
}

const STANDARD: Pace = { name: 'Standard', start: 5, typing: 15, together: 20, round: 300 };

export const PACES: Pace[] = [
  STANDARD,
  { name: 'Relaxed', start: 15, typing: 30, together: 45, round: 600 },
  { name: 'No clock', start: 0, typing: 0, together: 0, round: 0 },
];

export function paceOf(options: GameOptions): Pace {
  return PACES.find(({ typing }) => typing === options.typingSeconds) ?? STANDARD;
}

/** The options with the clocks that this pace has for their way of answering. */
export function atPace(options: GameOptions, { start, typing, together, round }: Pace = paceOf(options)): GameOptions {
  const answerSeconds = options.answering === 'everyone' ? together : start;
  return { ...options, answerSeconds, typingSeconds: typing, roundSeconds: round };
}

export function paceWords(options: GameOptions): string {
  const { start, typing, together, round } = paceOf(options);
  if (round === 0) return 'Take all the time you need. A round lasts until its board is empty.';
  const clocks: Record<string, string> = {
    turns: `${start} seconds to start typing, ${typing} to finish.`,
    buzzer: `${start} seconds to buzz, ${typing} to answer.`,
    everyone: `${together} seconds for everyone to answer.`,
  };
  return `${clocks[String(options.answering ?? 'turns')]} A round lasts ${round / 60} minutes.`;
}
