import type { Outside } from '../../room/play/outside.ts';
import type { Lesson, TreeNode, TreeRecord } from './tree.ts';

// Trees are kept outside the room, since every room teaches the same one. `functions/trees/supplies.ts` supplies these.

export interface TreeFacts {
  frozen: boolean;
  record: TreeRecord;
}

interface Job {
  /** Tells this errand from the room's others, so that it counts once however often it is run. */
  once: number;
  tree: string;
}

export interface Teaching extends Job {
  leaf: string;
  guess: string;
  lesson: Lesson;
}

/** `moved` means that the leaf is no longer the thing that was guessed. */
export type Taught = 'learned' | 'moved' | 'frozen';

export const TREE: Outside<[tree: string], TreeFacts | null> = { name: 'tree' };
export const TREE_NODE: Outside<[tree: string, node: string], TreeNode> = { name: 'treeNode' };
export const TALLY: Outside<[Job & { won: boolean }], TreeRecord> = { name: 'tally' };
export const TEACH: Outside<[Teaching], Taught> = { name: 'teach' };
