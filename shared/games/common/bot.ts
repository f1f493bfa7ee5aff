import { below } from '../../core/random.ts';
import type { BotMove, BotPlay } from '../../room/play/game.ts';
import { botsReply } from '../../room/play/marking.ts';
import { currentQuestion } from '../../room/play/questions.ts';
import type { Table } from '../../room/play/table.ts';
import type { BoardGame } from './board.ts';
import { tvWager } from './wager.ts';

const WAGER_STEP = 50;

export const botAnswer: BotPlay = (table, { knows }) => {
  const body = botsReply(table, currentQuestion(table), knows);
  return body ? { action: 'answer', body } : { action: 'pass' };
};

/** A round sum, as a person would wager. */
export function wagerUpTo(table: Table, min: number, max: number): BotMove {
  const amount = WAGER_STEP * below(table.random, Math.floor(max / WAGER_STEP) + 1);
  return { action: 'wager', body: { amount: Math.max(min, amount) } };
}

export const botWager: BotPlay<BoardGame> = (table) => {
  const { min, max } = tvWager(table);
  return wagerUpTo(table, min, max);
};
