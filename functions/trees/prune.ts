import { refuse } from '../../shared/core/problem.ts';
import { otherSide, type Side } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Store } from '../store/store.ts';
import type { Nodes, StoredNode } from '../store/trees/nodes.ts';
import { changeBy, changeTree } from './changes.ts';
import { Outline, type Place } from './outline.ts';

export function refuseChanged(): never {
  return refuse('conflict', words.changed());
}

/** Rewords what stands at a place, and gives its id. */
export async function reword(store: Store, base: string, place: string, text: string): Promise<string> {
  let seen: StoredNode | undefined;
  await changeTree(store, base, async (nodes) => {
    const { node } = new Outline(nodes).find(place);
    seen ??= node;
    if (nodes.get(seen.id)?.text === text) return undefined;
    // A lesson may have turned the thing into a question since the first try.
    if (node.id !== seen.id || node.text !== seen.text) refuseChanged();
    return changeBy(nodes, [{ id: node.id, text }]);
  });
  return seen?.id ?? place;
}

function isBelow(place: Place, top: Place): boolean {
  let above = place.parent;
  while (above && above.depth > top.depth) above = above.parent;
  return above === top;
}

/** Refuses, or gives the work of removing a question with one branch, or a thing with the question above it. */
export function preparePrune(
  store: Store,
  base: string,
  outline: Outline,
  target: Place,
  keep: Side | undefined,
): () => Promise<string> {
  const place = target.node.branches ? target : target.parent;
  const branches = place?.node.branches;
  if (!place || !branches) refuse('invalid_move', words.lastThing());
  const dropped = place === target ? (keep ? otherSide(keep) : place.node.lesson?.side) : target.side;
  if (!dropped) refuse('invalid_request', words.whichBranch());
  const { id } = place.node;
  const replacedBy = branches[otherSide(dropped)];
  const going = outline.find(branches[dropped]).things;
  return async () => {
    await changeTree(store, base, async (nodes) => {
      // A repeat of this request may have done it.
      if (nodes.get(id)?.replacedBy === replacedBy) return undefined;
      const now = new Outline(nodes);
      const question = now.places.get(id);
      // A lesson that has landed on the branch meanwhile has been called learned, and the owner has not seen it.
      if (!question || now.find(branches[dropped]).things > going) refuseChanged();
      await turnHintsAway(store.nodes, base, now, question);
      return changeBy(nodes, [{ id, replacedBy }]);
    });
    return replacedBy;
  };
}

/**
 * A hint follows `near` from the questions above. Where that leads below this question it might reach a removed thing,
 * so it is pointed at this question.
 */
async function turnHintsAway(nodes: Nodes, base: string, outline: Outline, place: Place): Promise<void> {
  for (let above = place.parent; above; above = above.parent) {
    const { node } = above;
    if (!node.branches || !isBelow(outline.find(node.branches.near), place)) continue;
    await nodes.rewrite(base, { ...node, branches: { ...node.branches, near: place.node.id } });
  }
}
