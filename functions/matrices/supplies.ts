import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { merged } from '../../shared/core/lists.ts';
import { afterGame, type GameLesson, withoutGame } from '../../shared/games/twenty-questions/knowledge.ts';
import { type GameNews, MATRIX, TELL_MATRIX } from '../../shared/games/twenty-questions/matrix-outside.ts';
import { findThing } from '../../shared/games/twenty-questions/names.ts';
import { errandId, type Supplies, supply } from '../runtime/supply.ts';
import type { MatrixChange, OpenMatrix, Receipt } from '../store/matrices.ts';

type Learning = Receipt & Pick<MatrixChange, 'lesson'>;

/** The name is looked for again, since another room may have just taught the thing, or its owner renamed it. */
function learning(open: OpenMatrix, { thing, said }: GameLesson, { result, undone }: GameNews, now: number): Learning {
  const { head, knowledge, matrix } = open;
  const name = findThing(matrix.things, thing);
  const known = knowledge.things.find((one) => one.name === name);
  if (undone) return { notLearned: null, lesson: known && [known.name, withoutGame(known, said)] };
  if (head.frozen) return { notLearned: 'frozen' };
  // The computer guessed it, so its keeper has removed or renamed it during the game.
  if (!known && result === 'wins') return { notLearned: 'removed' };
  if (!known && matrix.things.length >= LIMITS.matrixThings) return { notLearned: 'full' };
  return { notLearned: null, lesson: [name ?? thing, afterGame(matrix, known, said, now)] };
}

function changeBy(open: OpenMatrix, errand: string, news: GameNews, now: number): MatrixChange {
  const { result, lesson, undone } = news;
  const learned = lesson && learning(open, lesson, news, now);
  return {
    ...(result && { [result]: Math.max(0, open.head[result] + (undone ? -1 : 1)) }),
    lesson: learned?.lesson,
    receipt: [errand, { notLearned: learned?.notLearned ?? null }],
  };
}

export const MATRIX_SUPPLIES: Supplies = merged(
  supply(MATRIX, async ({ store: { matrices } }, { matrix: id, base }) => {
    const open = await (base === undefined ? matrices.find(id) : matrices.stored(id));
    if (!open || open.head.base !== (base ?? open.head.base)) return null;
    const { wins, losses, title } = open.head;
    const topic = BUILT_IN_MATRICES.has(id) ? null : title;
    return { base: open.head.base, record: { wins, losses }, topic, matrix: open.matrix };
  }),
  supply(TELL_MATRIX, async (asker, { matrix: id, base, once, ...news }) => {
    const { matrices } = asker.store;
    const [errand, now] = [errandId(asker, TELL_MATRIX.name, once), asker.now()];
    const head = await matrices.change({ id, base }, now, async (open) =>
      (await matrices.receipt(open.head, errand)) ? undefined : changeBy(open, errand, news, now),
    );
    if (!head) return { record: null, notLearned: 'deleted' as const };
    const { notLearned = null } = (await matrices.receipt(head, errand)) ?? {};
    return { record: { wins: head.wins, losses: head.losses }, notLearned };
  }),
);
