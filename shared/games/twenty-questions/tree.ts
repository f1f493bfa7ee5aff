export type Side = 'yes' | 'no';

/** One line of a tree in preorder, yes-branch first: a question, or a thing. */
export interface TreeLine {
  kind: 'Q' | 'A';
  text: string;
  /** A backup knows which questions were taught. A tree file does not. */
  lesson?: { at: number; side: Side };
}

export const NEW_TREE: TreeLine[] = [{ kind: 'A', text: 'computer' }];

export const ROOT = '0';

export interface Branches {
  yes: string;
  no: string;
  /** A node below this one that is, or was, a thing. It lets a hint skip the way down. */
  near: string;
}

/** A question if it has branches, else a thing. */
export interface TreeNode {
  id: string;
  text: string;
  branches?: Branches;
  /** For a question that a player taught: when, and on which side their thing went. */
  lesson?: { id: string; at: number; side: Side };
}

export interface Lesson {
  thing: string;
  question: string;
  /** The question's answer for the thing. */
  reply: Side;
}

/**
 * Why a tree did not learn: it is `full` of things, has had `enough` lessons from players, or its owner has frozen it,
 * deleted it, or already `removed` the lesson.
 */
export const NOT_LEARNED = ['frozen', 'full', 'enough', 'deleted', 'removed'] as const;
export type NotLearned = (typeof NOT_LEARNED)[number];

/** The computer's wins and losses with one tree. */
export interface TreeRecord {
  wins: number;
  losses: number;
}

export function otherSide(side: Side): Side {
  return side === 'yes' ? 'no' : 'yes';
}
