import { at } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import { shuffled } from '../../core/random.ts';
import words from '../../messages/en/server/games/common.ts';
import { type DealtCard, dealBoard, hasBoard, sourcesOf } from '../../questions/deal.ts';
import { offeredChoices } from '../../room/play/marking.ts';
import { sourceOf } from '../../room/play/questions.ts';
import type { Table } from '../../room/play/table.ts';
import type { Stake } from '../../room/state/state.ts';
import type { BoardView } from './contract.ts';

export interface Card extends DealtCard {
  used?: true;
  double?: true;
}

export type Board = { category: string; cards: Card[] }[];

/** A card's place on the board. */
export interface Spot {
  category: number;
  card: number;
}

/** What the games with a board keep alike. */
export interface BoardGame {
  board: Board;
  /** The questions of earlier boards. */
  dealt: number[];
  /** Whose turn it is, or who has the right to pick. */
  control: string;
  /** The card in play. */
  picked: Spot | null;
}

export function newBoardGame(table: Table): BoardGame {
  return { board: [], dealt: [], control: at(table.contestants, 0), picked: null };
}

/** The questions of this board and the earlier ones. */
export function dealtSoFar({ dealt, board }: BoardGame): number[] {
  return [...dealt, ...sourcesOf(board)];
}

export function hasNextBoard({ bank, round, game }: Table<BoardGame>): boolean {
  return hasBoard(bank.pack, round + 1, dealtSoFar(game));
}

/** Two boards share a limited time evenly. */
export function shareAfterRound(table: Table<BoardGame>): number {
  return hasNextBoard(table) ? 0.5 : 0;
}

/** Lays the round's board and hides its Daily Doubles. False if the pack has too little left for one. */
export function layBoard(table: Table<BoardGame>, round: number, doubles: number): boolean {
  const { game } = table;
  const dealt = dealtSoFar(game);
  const board: Board | null = dealBoard(table.bank, round, dealt, table.random);
  if (!board) return false;
  const cards = board.flatMap((column) => column.cards);
  for (const card of shuffled(table.random, cards).slice(0, doubles)) card.double = true;
  Object.assign(game, { board, dealt, picked: null });
  table.beginRound(round);
  return true;
}

export function openCategories(board: Board): number[] {
  return board.flatMap(({ cards }, category) => (cards.some(({ used }) => !used) ? category : []));
}

export function requireOpenCategory(board: Board, category: number): number {
  if (!openCategories(board).includes(category)) refuse('invalid_move', words.emptyCategory());
  return category;
}

export function pickedCard({ board, picked }: BoardGame): { card: Card; category: string } {
  if (!picked) throw new Error('No card is in play.');
  const { category, cards } = at(board, picked.category);
  return { card: at(cards, picked.card), category };
}

export function takeCard(table: Table<BoardGame>, spot: Spot): Card {
  const { game } = table;
  game.picked = spot;
  const { card } = pickedCard(game);
  card.used = true;
  if (card.double) table.announce({ type: 'daily-double', player: table.speakerOf(game.control) });
  return card;
}

export function evenStake(value: number): Stake {
  return { gain: value, loss: value };
}

export function wageredStake(wager: number): Stake {
  return { ...evenStake(wager), wagered: true };
}

/** Opens the picked card's question. Everybody plays for `value`, but the picker for `own` if it is given. */
export function openCard(table: Table<BoardGame>, value: number, own?: Stake): void {
  const { card, category } = pickedCard(table.game);
  const { control } = table.game;
  table.openQuestion({
    source: card.source,
    category,
    value: own && table.rules.answering !== 'everyone' ? own.gain : value,
    stake: evenStake(value),
    stakes: own ? { [control]: own } : {},
    picker: { seat: table.speakerOf(control) ?? control, contestant: control },
    choices: offeredChoices(table, sourceOf(table, card)),
    dailyDouble: card.double,
  });
}

export function boardView(board: Board): BoardView {
  return board.map(({ category, cards }) => ({
    category,
    cards: cards.map(({ value, used }) => ({ value, used: used ?? false })),
  }));
}
