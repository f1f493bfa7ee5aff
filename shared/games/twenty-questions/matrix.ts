/** A table of things by questions. */
export interface Matrix {
  things: string[];
  questions: string[];
  /** Row by row, how many people in a hundred would say yes, or `BLANK`. */
  cells: Uint8Array;
}

export const YES = 100;
/** A cell of which nothing is known. */
export const BLANK = 101;

export const ANSWERS = ['yes', 'probably', 'unsure', 'probably-not', 'no'] as const;
export type Answer = (typeof ANSWERS)[number];

/** The cell that each answer stands for. */
export const CELL_OF: Record<Answer, number> = { yes: YES, probably: 75, unsure: 50, 'probably-not': 25, no: 0 };

/** A player's answer to the question in this column. */
export interface Said {
  question: number;
  reply: Answer;
}

export function rowOf({ questions, cells }: Matrix, thing: number): Uint8Array {
  return cells.subarray(thing * questions.length, (thing + 1) * questions.length);
}

/** A blank leans neither way. */
export function leaningOf(cell: number): number {
  return cell === BLANK ? CELL_OF.unsure : cell;
}

/** The answer that is nearest to a cell. */
export function answerFor(cell: number): Answer {
  return ANSWERS[Math.round(((YES - leaningOf(cell)) / YES) * (ANSWERS.length - 1))] as Answer;
}

/** A thing may have several names, as "lorry / truck" has. */
export function namesOf(thing: string): string[] {
  return thing.split(' / ');
}
