/** How far from a key's number a response may be: an amount in the key's unit, or a share of the key such as "2%". */
export type Tolerance = number | string;

/** How a tolerance that is a share is stored. */
export const SHARE = /^\d{1,3}(\.\d{1,6})?%$/;

export const SPELLINGS = ['usual', 'lenient'] as const;
/** `lenient` also takes what a young child writes by ear. */
export type Spelling = (typeof SPELLINGS)[number];

/** All that the judge is told about a question. */
export interface Key {
  answer: string;
  accept?: string[] | undefined;
  decoys?: string[] | undefined;
  /** The question. */
  text?: string | undefined;
  exact?: boolean | undefined;
  tolerance?: Tolerance | undefined;
  /** The pack's, as its author wrote it, which may be any text. Without one the judge works in English. */
  language?: string | undefined;
  spelling?: Spelling | undefined;
}

export function answersOf({ answer, accept = [] }: Key): string[] {
  return [answer, ...accept];
}
