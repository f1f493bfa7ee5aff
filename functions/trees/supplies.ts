import { merged } from '../../shared/core/lists.ts';
import { Refusal } from '../../shared/core/problem.ts';
import { TALLY, TEACH, TREE, TREE_CLOSED, TREE_NODE } from '../../shared/games/twenty-questions/outside.ts';
import { errandId, type Supplies, supply } from '../runtime/supply.ts';
import { headOf } from './changes.ts';
import { teach, treeInPlay, whyClosed } from './teach.ts';

/** A node that a game has seen is missing only if its tree was deleted. An errand that refused would hold up its room. */
function ifDeleted<Result>(result: Result): (error: unknown) => Result {
  return (error) => {
    if (error instanceof Refusal && error.code === 'not_found') return result;
    throw error;
  };
}

export const TREE_SUPPLIES: Supplies = merged(
  supply(TREE, async ({ store: { trees, records } }, id) => {
    const tree = await trees.find(id);
    return tree ? { base: tree.base, record: await records.read(id) } : null;
  }),
  supply(TREE_NODE, async ({ store }, played, node) => {
    const tree = await treeInPlay(store, played);
    const found = tree && (await store.nodes.get(tree.base, node).catch(ifDeleted(null)));
    return found ? { id: found.id, text: found.text, branches: found.branches } : null;
  }),
  supply(TREE_CLOSED, async ({ store }, played) => {
    const tree = await treeInPlay(store, played);
    return tree ? whyClosed(tree, await headOf(store, tree.base)) : 'deleted';
  }),
  supply(TALLY, async (asker, job) => {
    if (!(await treeInPlay(asker.store, job))) return null;
    const id = errandId(asker, TALLY.name, job.once);
    return asker.store.records.add(job.tree, id, job.won ? 'wins' : 'losses', job.undone ? -1 : 1);
  }),
  supply(TEACH, (asker, job) =>
    teach(asker.store, { ...job, id: errandId(asker, TEACH.name, job.once), at: asker.now() }).catch(
      ifDeleted('deleted' as const),
    ),
  ),
);
