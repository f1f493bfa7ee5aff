import type { Kind, Written } from './kind.ts';
import { nearest } from './nearest.ts';
import { order } from './order.ts';
import { several } from './several.ts';
import { single } from './single.ts';

/** The kinds that a question may name. */
export const KINDS = { nearest, order, several } satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

export function kindOf({ kind }: { kind?: KindName | undefined }): Kind {
  return kind ? KINDS[kind] : single;
}

/** The answer that a question's choices make, if its kind makes one, whatever its author wrote. */
export function madeAnswer(question: Written & { kind?: KindName | undefined }): string | undefined {
  return kindOf(question).answerOf?.({ ...question, answer: undefined });
}
