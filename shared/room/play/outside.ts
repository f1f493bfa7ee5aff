import type { Lesson, TreeNode, TreeRecord } from '../../games/twenty-questions/tree.ts';
import type { AskedQuestion, RoomState } from '../state/state.ts';

// The engine does no I/O. It names what it needs from outside and what it changes there, and its caller does the rest.

/** What a decision may look up. The caller loads it, and decides again with the answer among the context's facts. */
export interface Lookups {
  tree(tree: string): { frozen: boolean; record: TreeRecord } | null;
  treeNode(tree: string, node: string): TreeNode;
  /** An earlier version of this room as it last stood, with the replies on its ballot. */
  version(version: number): RoomState;
  /** The questions that an earlier version filed. */
  filed(version: number): AskedQuestion[];
  hasAudience(): boolean;
  /** Each different response that the audience has given to a question, and how many gave it. */
  audienceVotes(question: string): { response: string; count: number }[];
  /** The name of the audience member with this id. */
  audienceName(id: string): string | null;
}

export interface Need {
  name: keyof Lookups;
  args: unknown[];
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

/**
 * What a move may change outside the room. An errand is stored with its move and run after it, by whichever request
 * comes first, so running one twice must be harmless. `once` tells it from the room's other errands.
 */
export interface Errands {
  tally(job: { once: number; tree: string; won: boolean }): TreeRecord;
  /** `moved` means that the leaf is no longer the thing that was guessed. */
  teach(job: {
    once: number;
    tree: string;
    leaf: string;
    guess: string;
    lesson: Lesson;
  }): 'learned' | 'moved' | 'frozen';
}

export type Errand = { [Name in keyof Errands]: { name: Name; job: Parameters<Errands[Name]>[0] } }[keyof Errands];
export type Outcome = { [Name in keyof Errands]: { name: Name; result: ReturnType<Errands[Name]> } }[keyof Errands];
