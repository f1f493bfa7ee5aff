import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../shared/core/problem.ts';
import { otherSide, type Side } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Nodes, StoredNode } from '../store/trees/nodes.ts';
import type { Outline, Place } from './outline.ts';

export function refuseChanged(): never {
  return refuse('conflict', words.changed());
}

/**
 * Changes a node, on condition that it is as it was read. If that fails, a repeat of this request may have made the
 * same change, so the node is checked before refusing.
 */
export async function edit(
  nodes: Nodes,
  base: string,
  node: StoredNode,
  change: { text: string } | { replacedBy: string },
): Promise<void> {
  if (await nodes.rewrite(base, { ...node, ...change })) return;
  const stored = await nodes.stored(base, node.id);
  if (!isDeepStrictEqual(stored, { ...stored, ...change })) refuseChanged();
}

function isBelow(place: Place, top: Place): boolean {
  let above = place.parent;
  while (above && above.depth > top.depth) above = above.parent;
  return above === top;
}

/** Refuses, or gives the work of removing a question with one branch, or a thing with the question above it. */
export function preparePrune(
  nodes: Nodes,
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
  return () => replace(nodes, base, outline, place, branches[otherSide(dropped)]);
}

/** Gives the id of what stays. */
async function replace(
  nodes: Nodes,
  base: string,
  outline: Outline,
  place: Place,
  replacedBy: string,
): Promise<string> {
  // A hint follows `near` from the questions above. Where that leads below this question it might reach a removed
  // thing, so it is pointed at this question.
  for (let above = place.parent; above; above = above.parent) {
    const { node } = above;
    if (!node.branches || !isBelow(outline.find(node.branches.near), place)) continue;
    await nodes.rewrite(base, { ...node, branches: { ...node.branches, near: place.node.id } });
  }
  await edit(nodes, base, place.node, { replacedBy });
  return replacedBy;
}
