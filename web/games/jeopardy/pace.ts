import type { GameOptions } from '../manifest.ts';

export interface Pace {
  id: 'standard' | 'relaxed' | 'untimed';
  /** The seconds that a player has to buzz, or to start typing. */
  start: number;
  typing: number;
  /** The seconds for the whole question when everyone answers. */
  together: number;
  round: number;
}

const STANDARD: Pace = { id: 'standard', start: 5, typing: 15, together: 20, round: 300 };

export const PACES: Pace[] = [
  STANDARD,
  { id: 'relaxed', start: 15, typing: 30, together: 45, round: 600 },
  { id: 'untimed', start: 0, typing: 0, together: 0, round: 0 },
];

export function paceOf(options: GameOptions): Pace {
  return PACES.find(({ typing }) => typing === options.typingSeconds) ?? STANDARD;
}

/** The options with the clocks that this pace has for their way of answering. */
export function atPace(options: GameOptions, { start, typing, together, round }: Pace = paceOf(options)): GameOptions {
  const answerSeconds = options.answering === 'everyone' ? together : start;
  return { ...options, answerSeconds, typingSeconds: typing, roundSeconds: round };
}
