import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import type { Known, Taught, Teaching, TreeInPlay } from '../../shared/games/twenty-questions/outside.ts';
import { sameThing } from '../../shared/games/twenty-questions/things.ts';
import { type NotLearned, otherSide, ROOT } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { Store } from '../store/store.ts';
import type { Tree } from '../store/trees/catalogue.ts';
import type { Head, TreeChange } from '../store/trees/heads.ts';
import type { StoredNode } from '../store/trees/nodes.ts';
import { markOf, type Sketch, type Sprout, type TreeSize } from '../store/trees/sketch.ts';
import { changeBy, headOf } from './changes.ts';

/** A lesson's errand. Its `id` is the same for every run, so that the tree can tell when it has had it already. */
type Job = Teaching & { id: string; at: number };

/** A tree at one revision. */
interface Reading {
  store: Store;
  tree: Tree;
  head: Head;
  sketch: Sketch;
}

const ATTEMPTS = 50;

/** The tree that a game began with, unless it has been deleted. */
export async function treeInPlay({ trees }: Store, { tree: id, base }: TreeInPlay): Promise<Tree | undefined> {
  const tree = await trees.stored(id);
  return base === undefined || base === tree?.base ? tree : undefined;
}

export function whyClosed({ frozen }: Tree, { things, lessons }: TreeSize): NotLearned | null {
  if (frozen) return 'frozen';
  if (things >= LIMITS.treeThings) return 'full';
  return lessons >= LIMITS.treeLessons ? 'enough' : null;
}

async function findThing({ store, tree, sketch }: Reading, thing: string): Promise<StoredNode | undefined> {
  for (const id of sketch.leavesLike(thing)) {
    const leaf = await store.nodes.stored(tree.base, id);
    if (sameThing(leaf.text, thing)) return leaf;
  }
  return undefined;
}

/** "Not sure" leads to several guesses. The reply that went astray is on the way that stayed longest with the thing's. */
async function whereAstray({ store, tree, sketch }: Reading, thing: StoredNode, guesses: string[]): Promise<Known> {
  const way = sketch.wayTo(thing.id);
  const partings = guesses.map((guess) => sketch.wayTo(guess).findIndex(({ reply }, n) => reply !== way[n]?.reply));
  const parting = way[Math.max(...partings)];
  if (!parting) return { known: null };
  const { text } = await store.nodes.stored(tree.base, parting.question);
  return { known: { id: parting.question, question: text, expected: parting.reply } };
}

/** What now stands at the lowest place on the player's way that is still in the tree. */
async function whereToGoOn({ store, tree, sketch }: Reading, way: string[]): Promise<string> {
  for (const id of way.toReversed()) {
    const standing = await store.nodes.get(tree.base, id);
    if (sketch.has(standing.id)) return standing.id;
  }
  return ROOT;
}

/** What becomes of a lesson that changes nothing, or undefined if the tree should take it. */
async function otherOutcome(reading: Reading, job: Job): Promise<Taught | undefined> {
  const { store, tree, head, sketch } = reading;
  const { way = [], guesses = [] } = job;
  const leaf = await store.nodes.stored(tree.base, job.leaf);
  const known = await findThing(reading, job.lesson.thing);
  if (leaf.lesson?.id === job.id) return known ? 'learned' : 'removed';
  const hasMoved = !sketch.has(leaf.id) || leaf.branches || leaf.text !== job.guess;
  if (known && !hasMoved) return whereAstray(reading, known, [...guesses, leaf.id]);
  const closed = whyClosed(tree, head);
  if (closed) return closed;
  return hasMoved ? { movedTo: await whereToGoOn(reading, [...way, leaf.id]) } : undefined;
}

/** Writes the two new leaves, which nothing leads to yet, and gives the change that puts a question above them. */
async function sprout({ store, tree, head, sketch }: Reading, job: Job): Promise<TreeChange> {
  const { id, at, leaf, guess } = job;
  const { thing, question, reply: side } = job.lesson;
  const branches = { yes: `${id}y`, no: `${id}n` };
  await Promise.all([
    store.nodes.rewrite(tree.base, { id: branches[side], text: thing, revision: 0 }),
    store.nodes.rewrite(tree.base, { id: branches[otherSide(side)], text: guess, revision: 0 }),
  ]);
  const growth: Sprout = [leaf, branches.yes, branches.no, side, markOf(thing)];
  return {
    things: head.things + 1,
    lessons: head.lessons + 1,
    edits: [{ id: leaf, text: question, branches: { ...branches, near: branches[side] }, lesson: { id, at, side } }],
    sketch: sketch.grown([growth]),
    sprout: growth,
  };
}

/** During a deploy an earlier release may teach the tree, and it knows nothing of the head. */
async function isSketchBehind({ store, tree, sketch }: Reading, outcome: Taught): Promise<boolean> {
  if (typeof outcome === 'string' || !('movedTo' in outcome)) return false;
  const { branches } = await store.nodes.stored(tree.base, outcome.movedTo);
  return branches !== undefined && sketch.isThing(outcome.movedTo);
}

export async function teach(store: Store, job: Job): Promise<Taught> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tree = await treeInPlay(store, job);
    if (!tree) return 'deleted';
    const head = await headOf(store, tree.base);
    const sketch = await store.heads.sketch(tree.base, head);
    if (!sketch) continue;
    const reading = { store, tree, head, sketch };
    const outcome = await otherOutcome(reading, job);
    if (outcome) {
      // The nodes that it read may be newer than the sketch, unless the head is still the same.
      if ((await store.heads.read(tree.base))?.revision !== head.revision) continue;
      if (!(await isSketchBehind(reading, outcome))) return outcome;
      await store.heads.commit(tree.base, head, changeBy(await store.nodes.all(tree.base), []));
    } else if (await store.heads.commit(tree.base, head, await sprout(reading, job))) return 'learned';
  }
  return refuse('busy', words.busy());
}
