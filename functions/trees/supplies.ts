import { merged } from '../../shared/core/lists.ts';
import {
  TALLY,
  type Taught,
  TEACH,
  type Teaching,
  TREE,
  TREE_NODE,
} from '../../shared/games/twenty-questions/outside.ts';
import { otherSide } from '../../shared/games/twenty-questions/tree.ts';
import { type Asker, type Supplies, supply } from '../runtime/supply.ts';
import type { Store } from '../store/store.ts';
import { digest } from '../store/table/secrets.ts';

/** The same for every run of one errand, so that the tree can tell when it has had it already. */
function errandId({ entry }: Asker, name: string, once: number): string {
  return digest(`${entry.id} ${name} ${once}`, 9);
}

/** Writes the two new leaves, and then turns the old leaf into a question, on condition that it is as it was read. */
async function teach({ trees, nodes }: Store, job: Teaching, id: string, at: number): Promise<Taught> {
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

export const TREE_SUPPLIES: Supplies = merged(
  supply(TREE, async ({ store: { trees } }, id) => {
    const tree = await trees.find(id);
    return tree ? { frozen: tree.frozen, record: await trees.record(id) } : null;
  }),
  supply(TREE_NODE, async ({ store: { trees, nodes } }, tree, node) => {
    const { id, text, branches } = await nodes.get(await trees.baseOf(tree), node);
    return { id, text, branches };
  }),
  supply(TALLY, (asker, { once, tree, won }) => asker.store.trees.tally(tree, errandId(asker, TALLY.name, once), won)),
  supply(TEACH, (asker, job) => teach(asker.store, job, errandId(asker, TEACH.name, job.once), asker.now())),
);
