import type { Outside } from '../../room/play/outside.ts';
import type { Lesson, NotLearned, Side, TreeNode, TreeRecord } from './tree.ts';

// Trees are kept outside the room, since every room teaches the same one. `functions/trees/supplies.ts` supplies these.

export interface TreeFacts {
  /** Tells the tree from one that takes its id after it has been deleted. */
  base: string;
  record: TreeRecord;
}

/** The tree that a game began with. A game that an earlier release began has no `base`. */
export interface TreeInPlay {
  tree: string;
  base?: string | undefined;
}

interface Job extends TreeInPlay {
  /** Tells this errand from the room's others, so that it counts once however often it is run. */
  once: number | string;
}

export interface Teaching extends Job {
  leaf: string;
  guess: string;
  lesson: Lesson;
  /** The last questions above the leaf, from the top. */
  way?: string[];
  /** The leaves that were guessed before it. */
  guesses?: string[];
}

/** The tree has the thing already. At this question, the way to it and the player's way part. */
export interface Known {
  known: { id: string; question: string; expected: Side } | null;
}

/** `movedTo` is where to go on from, when the leaf is no longer the thing that was guessed, or is gone. */
export type Taught = 'learned' | NotLearned | Known | { movedTo: string };

export const TREE: Outside<[tree: string], TreeFacts | null> = { name: 'tree' };
// These give null for a tree that has been deleted.
export const TREE_NODE: Outside<[TreeInPlay, node: string], TreeNode | null> = { name: 'treeNode' };
export const TALLY: Outside<[Job & { won: boolean; undone?: true }], TreeRecord | null> = { name: 'tally' };

/** Why the tree takes no lesson, or null if it does. */
export const TREE_CLOSED: Outside<[TreeInPlay], NotLearned | null> = { name: 'treeClosed' };
export const TEACH: Outside<[Teaching], Taught> = { name: 'teach' };
