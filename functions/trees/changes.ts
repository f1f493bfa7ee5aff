import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Store } from '../store/store.ts';
import type { Head, TreeChange } from '../store/trees/heads.ts';
import type { Edit, StoredNode } from '../store/trees/nodes.ts';
import { Sketch, sizeOf } from '../store/trees/sketch.ts';
import { Outline } from './outline.ts';

/** Each reads the whole tree. */
const OWNER_ATTEMPTS = 5;

/** The change that makes these edits, with the tree counted and sketched afresh. */
export function changeBy(nodes: Map<string, StoredNode>, edits: Edit[]): TreeChange {
  const after = new Map(nodes);
  for (const edit of edits) after.set(edit.id, { ...(nodes.get(edit.id) as StoredNode), ...edit });
  const outline = new Outline(after);
  const lines = outline.lines();
  return { ...sizeOf(lines), sketch: Sketch.of([...outline.places.keys()], lines), edits };
}

/** A tree that an earlier release stored is read whole, once, to give it a head. */
export async function headOf(store: Store, base: string): Promise<Head> {
  const head = await store.heads.read(base);
  if (head) return head;
  await store.heads.commit(base, undefined, changeBy(await store.nodes.all(base), []));
  return headOf(store, base);
}

export async function outlineOf(store: Store, base: string): Promise<Outline> {
  await store.heads.read(base);
  return new Outline(await store.nodes.all(base));
}

/** Makes the change that `plan` gives for the whole tree, if any. It plans again if another change gets in first. */
export async function changeTree(
  store: Store,
  base: string,
  plan: (nodes: Map<string, StoredNode>) => Promise<TreeChange | undefined>,
): Promise<void> {
  for (let attempt = 0; attempt < OWNER_ATTEMPTS; attempt++) {
    const head = await headOf(store, base);
    const change = await plan(await store.nodes.all(base));
    // With nothing to change, the plan may have seen part of another request's edits, and those must be finished.
    if (!change) return void (await store.heads.read(base));
    if (await store.heads.commit(base, head, change)) return;
  }
  refuse('busy', words.askAgain());
}
