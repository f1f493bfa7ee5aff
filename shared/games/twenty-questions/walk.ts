import type { Table } from '../../room/play/table.ts';
import { nameKey } from '../../room/seats/name.ts';
import type { TwentyQuestionsOptions, TwentyQuestionsView } from './contract.ts';
import { TEACH, TREE_NODE } from './outside.ts';
import type { Lesson, Side, TreeNode, TreeRecord } from './tree.ts';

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
  /** The step at which the game began, which names its result in the tree's record. */
  began: number;
  node: TreeNode;
  trail: Footprint[];
  /** Branches that `unsure` left for later. */
  doubts: string[];
  record: TreeRecord;
  /** What the player taught, and about which guess, until the tree has taken it. */
  taught: { lesson: Lesson; guess: string } | null;
}

export type TreeTable = Table<TwentyQuestionsState, TwentyQuestionsOptions>;

/** `back` goes only this far, because a tree may be of any depth and the trail is stored with every move. */
const REPLIES_REMEMBERED = 50;
const HINT_HOPS = 12;

export function sameThing(one: string, other: string): boolean {
  const key = (thing: string): string => nameKey(thing).replace(/^(an?|the) /, '');
  return key(one) === key(other);
}

export function nodeAt(table: TreeTable, id: string): TreeNode {
  return table.lookUp(TREE_NODE, table.options.tree, id);
}

export function askPlayer(table: TreeTable, phase: string): void {
  table.ask({ phase, turn: table.game.player });
}

export function leaveFootprint({ game }: TreeTable, more: Partial<Footprint> = {}): void {
  game.trail = [...game.trail.slice(1 - REPLIES_REMEMBERED), { node: game.node.id, asked: game.asked, ...more }];
}

export function sendLesson(table: TreeTable, lesson: Lesson): void {
  const { game, version, options } = table;
  game.taught = { lesson, guess: game.node.text };
  table.sendErrand(TEACH, { once: version, tree: options.tree, leaf: game.node.id, ...game.taught });
}

export function goTo(table: TreeTable, id: string): void {
  const { game } = table;
  game.node = nodeAt(table, id);
  game.hint = null;
  if (game.node.branches) askPlayer(table, 'ask');
  else if (game.taught) placeLesson(table, game.taught);
  else askPlayer(table, 'guess');
}

/**
 * Another room taught the tree first, and its new questions have led to this leaf. The player's question tells their
 * thing from one guess only, so at any other leaf they must write another.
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
  for (let hop = 0; node.branches && hop < HINT_HOPS; hop++) node = nodeAt(table, node.branches.near);
  return node.branches ? null : node.text;
}
