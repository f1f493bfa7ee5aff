import type { Table } from '../../room/play/table.ts';
import type { TwentyQuestionsOptions, TwentyQuestionsView } from './contract.ts';
import { TEACH, TREE_NODE, type TreeInPlay } from './outside.ts';
import { sameThing } from './things.ts';
import type { Lesson, NotLearned, Side, TreeNode, TreeRecord } from './tree.ts';

/** What it takes to go back over one reply. */
interface Footprint {
  node: string;
  asked: number;
  /** The reply left a branch for later, or took up one that had been left. */
  doubted?: true;
  resumed?: string;
}

export interface TwentyQuestionsState extends Pick<TwentyQuestionsView, 'asked' | 'outcome'> {
  /** A thing from each side of the question, or null where the nearest is too far down. */
  hint: Record<Side, string | null> | null;
  player: string;
  base?: string;
  node: TreeNode;
  trail: Footprint[];
  /** Branches that `unsure` left for later. */
  doubts: string[];
  record: TreeRecord;
  /** What the player taught, and about which guess, until the tree has taken it. */
  taught: { lesson: Lesson; guess: string } | null;
  astray?: TwentyQuestionsView['astray'];
  notLearned?: NotLearned;
}

export type TreeTable = Table<TwentyQuestionsState, TwentyQuestionsOptions>;

/** `back` goes only this far, because a tree may be of any depth and the trail is stored with every move. */
const REPLIES_REMEMBERED = 50;
const HINT_HOPS = 12;

export function inPlay({ game, options }: TreeTable): TreeInPlay {
  return { tree: options.tree, base: game.base };
}

/** Null if the tree has been deleted. */
export function nodeAt(table: TreeTable, id: string): TreeNode | null {
  return table.lookUp(TREE_NODE, inPlay(table), id);
}

export function endUnlearned(table: TreeTable, why: NotLearned): void {
  table.game.notLearned = why;
  table.finish();
}

export function askPlayer(table: TreeTable, phase: string): void {
  table.ask({ phase, turn: table.game.player });
}

export function leaveFootprint({ game }: TreeTable, more: Partial<Footprint> = {}): void {
  game.trail = [...game.trail.slice(1 - REPLIES_REMEMBERED), { node: game.node.id, asked: game.asked, ...more }];
}

/** The leaves that were guessed before this one, after "not sure". */
export function earlierGuesses({ trail }: TwentyQuestionsState): string[] {
  return trail.flatMap(({ node, resumed }) => (resumed ? node : []));
}

/** The questions above the present node: the trail, without the branches that "not sure" tried and left. */
function wayHere({ trail }: TwentyQuestionsState): string[] {
  const way: Pick<Footprint, 'node' | 'doubted'>[] = [];
  for (const footprint of trail) {
    if (!footprint.resumed) way.push(footprint);
    else {
      let left = way.pop();
      while (left && !left.doubted) left = way.pop();
      if (left) way.push({ node: left.node });
    }
  }
  return way.map(({ node }) => node);
}

export function sendLesson(table: TreeTable, lesson: Lesson): void {
  const { game, version } = table;
  game.taught = { lesson, guess: game.node.text };
  const place = { leaf: game.node.id, way: wayHere(game), guesses: earlierGuesses(game) };
  table.sendErrand(TEACH, { once: version, ...inPlay(table), ...place, ...game.taught });
}

export function goTo(table: TreeTable, id: string): void {
  const { game } = table;
  const node = nodeAt(table, id);
  game.node = node ?? game.node;
  game.hint = null;
  if (!node) endUnlearned(table, 'deleted');
  else if (node.branches) askPlayer(table, 'ask');
  else if (game.taught) placeLesson(table, game.taught);
  else askPlayer(table, 'guess');
}

/**
 * The tree changed before it had the lesson, and what stands there now has led to this leaf. The player's question
 * tells their thing from one guess only, so at any other leaf they must write another.
 */
function placeLesson(table: TreeTable, { lesson, guess }: { lesson: Lesson; guess: string }): void {
  const { game } = table;
  if (sameThing(game.node.text, lesson.thing)) {
    game.outcome = 'knew';
    table.finish();
  } else if (game.node.text === guess) sendLesson(table, lesson);
  else askPlayer(table, 'teach');
}

export function goBack(table: TreeTable): void {
  const { game } = table;
  const { node, asked, doubted, resumed } = game.trail.pop() as Footprint;
  if (doubted) game.doubts.pop();
  if (resumed) game.doubts.push(resumed);
  game.asked = asked;
  goTo(table, node);
}

export function thingBelow(table: TreeTable, id: string): string | null {
  let node = nodeAt(table, id);
  for (let hop = 0; node?.branches && hop < HINT_HOPS; hop++) node = nodeAt(table, node.branches.near);
  return node && !node.branches ? node.text : null;
}
