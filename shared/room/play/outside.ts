import type { AskedQuestion, RoomState } from '../state/state.ts';

// The engine does no I/O. It names what it needs from outside and what it changes there, and its caller does the rest.

/**
 * A fact to look up, or an errand to run. A game declares its own, and the functions supply each by its name.
 * An errand is stored with its move and run by whichever request comes first, so running it twice must be harmless.
 */
export interface Outside<Args extends unknown[], Result> {
  name: string;
  /** Never set. It carries the types from the declaration to the game and the supplier. */
  signature?(...args: Args): Result;
}

/** An earlier version of this room as it last stood, with the replies on its ballot. */
export const VERSION: Outside<[version: number], RoomState> = { name: 'version' };
/** The questions that an earlier version filed. */
export const FILED: Outside<[version: number], AskedQuestion[]> = { name: 'filed' };
export const HAS_AUDIENCE: Outside<[], boolean> = { name: 'hasAudience' };
/** Each different response that the audience has given to a question, and how many gave it. */
export const AUDIENCE_VOTES: Outside<[question: string], { response: string; count: number }[]> = {
  name: 'audienceVotes',
};
export const AUDIENCE_NAME: Outside<[id: string], string | null> = { name: 'audienceName' };

export interface Need {
  name: string;
  args: unknown[];
}

/** What came of an errand. */
export interface Outcome {
  name: string;
  result: unknown;
}

export function factKey({ name, args }: Need): string {
  return JSON.stringify([name, args]);
}

export class MissingFact extends Error {
  readonly need: Need;

  constructor(need: Need) {
    super(`The decision needs to look up ${need.name}.`);
    this.need = need;
  }
}
