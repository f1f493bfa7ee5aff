import { LIMITS } from '../../shared/core/limits.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { type Random, shuffled } from '../../shared/core/random.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';

/** Leaves room for the title, the options and the players' names. */
const ROOM_BYTES = LIMITS.guestPackBytes - 20_000;
/** A category larger than this might crowd out the rest or not fit at all, so its questions are taken one by one. */
const WHOLE_CATEGORY = 50;

export const bytesOf = (value: unknown): number => new Blob([JSON.stringify(value)]).size;

/** The pack, or a random part of it that a guest may send: whole categories, in the author's order. */
export function guestPortion(pack: Pack, random: Random): Pack {
  if (bytesOf(pack) <= ROOM_BYTES) return pack;
  const categories = [...groupBy(pack.questions, ({ category }) => category).values()];
  const parts = categories.flatMap((all) => (all.length > WHOLE_CATEGORY ? all.map((one) => [one]) : [all]));
  const kept = new Set<Question>();
  let left = ROOM_BYTES;
  for (const part of shuffled(random, parts)) {
    left -= bytesOf(part);
    if (left < 0) break;
    for (const question of part) kept.add(question);
  }
  return { ...pack, questions: pack.questions.filter((question) => kept.has(question)) };
}
