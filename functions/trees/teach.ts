import { otherSide } from '../../shared/games/twenty-questions/tree.ts';
import type { Errands } from '../../shared/room/play/outside.ts';
import type { Store } from '../store/store.ts';

type Teach = Errands['teach'];

/** Writes the two new leaves, and then turns the old leaf into a question, on condition that it is as it was read. */
export async function teach(
  { trees, nodes }: Store,
  job: Parameters<Teach>[0],
  id: string,
  at: number,
): Promise<ReturnType<Teach>> {
  const { base, frozen } = await trees.require(job.tree);
  const { thing, question, reply: side } = job.lesson;
  const leaf = await nodes.stored(base, job.leaf);
  if (leaf.lesson?.id === id) return 'learned';
  if (frozen) return 'frozen';
  if (leaf.branches || leaf.text !== job.guess) return 'moved';

  const branches = { yes: `${id}y`, no: `${id}n` };
  await Promise.all([
    nodes.rewrite(base, { id: branches[side], text: thing, revision: 0 }),
    nodes.rewrite(base, { id: branches[otherSide(side)], text: leaf.text, revision: 0 }),
  ]);
  const taught = { ...leaf, text: question, branches: { ...branches, near: branches[side] }, lesson: { id, at, side } };
  if (await nodes.rewrite(base, taught)) return 'learned';
  // The winner may have been another request that ran this same errand.
  return (await nodes.stored(base, job.leaf)).lesson?.id === id ? 'learned' : 'moved';
}
