import type { Outside } from '../../room/play/outside.ts';
import type { GameLesson } from './knowledge.ts';
import type { Matrix } from './matrix.ts';
import type { NotLearned, TreeRecord } from './tree.ts';

// Matrices are kept outside the room, as trees are. `functions/matrices/supplies.ts` supplies these.

/** The matrix that a game began with. Before the game there is no `base`, and whichever has the id will do. */
export interface MatrixInPlay {
  matrix: string;
  base?: string | undefined;
}

export interface MatrixFacts {
  /** Tells the matrix from one that takes its id after it has been deleted. */
  base: string;
  record: TreeRecord;
  /** Its title. Null for a built-in one, with which a player may think of anything. */
  topic: string | null;
  matrix: Matrix;
}

/** What a game adds to its matrix: a result, a lesson or both. */
export interface GameNews {
  result?: keyof TreeRecord | undefined;
  lesson?: GameLesson | undefined;
  /** The host has undone them, so they are taken out again. */
  undone?: true;
}

export interface NewsTaken {
  /** Null if the matrix has been deleted. */
  record: TreeRecord | null;
  notLearned: NotLearned | null;
}

/** Null for a matrix that has been deleted. */
export const MATRIX: Outside<[MatrixInPlay], MatrixFacts | null> = { name: 'matrix' };
/** `once` tells this errand from the room's others, so that it counts once however often it is run. */
export const TELL_MATRIX: Outside<[MatrixInPlay & GameNews & { once: number }], NewsTaken> = { name: 'tellMatrix' };
