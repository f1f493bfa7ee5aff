import type { AnswerGroup, ColumnDetail } from '../../shared/school/contract/replies.ts';
import { weakestFirst } from './marks.ts';

export type Question = ColumnDetail['questions'][number];

/** Those that the teacher has yet to rule on. */
export function nearMissesOf({ groups }: Question): AnswerGroup[] {
  return groups.filter(({ near, ruled }) => near && !ruled);
}

/** The questions' places, as they need the teacher: those with near misses, and then the rest, each hardest first. */
export function reviewOrder(questions: Question[]): number[] {
  const placed = questions.map((question, place) => ({ question, place, isNear: nearMissesOf(question).length > 0 }));
  return weakestFirst(placed, ({ question }) => question)
    .sort((a, b) => Number(b.isNear) - Number(a.isNear))
    .map(({ place }) => place);
}

/** The groups, with those first that were near misses in `atFirst`, so that a ruling moves no row from under a finger. */
export function groupsInOrder({ groups }: Question, atFirst: Question): AnswerGroup[] {
  const near = new Set(nearMissesOf(atFirst).map(({ response }) => response));
  return [...groups].sort((a, b) => Number(near.has(b.response)) - Number(near.has(a.response)));
}
