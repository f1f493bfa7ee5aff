import words from '../../messages/en/server/games/jeopardy.ts';
import { categoryOf } from '../../questions/columns.ts';
import { offeredChoices } from '../../room/play/marking.ts';
import { sourceOf } from '../../room/play/questions.ts';
import type { Reply } from '../../room/play/table.ts';
import type { Judged } from '../../room/state/state.ts';
import { answerers, answerMoves } from '../common/answer.ts';
import { wageredStake } from '../common/board.ts';
import type { Wager } from '../common/contract.ts';
import { reveal } from '../common/reveal.ts';
import { requireWager } from '../common/wager.ts';
import { interlude, type JeopardyPhase } from './card.ts';
import { finalClock, type JeopardyTable } from './rounds.ts';

export function finalCategory(table: JeopardyTable): string | null {
  const { final } = table.game;
  return final === null ? null : categoryOf(sourceOf(table, { source: final }));
}

export function finalLimit(table: JeopardyTable, contestant: string): number {
  return Math.max(0, table.score(contestant));
}

export function openFinal(table: JeopardyTable, wagers: Reply<number>[]): void {
  const source = table.game.final as number;
  const question = sourceOf(table, { source });
  table.openQuestion({
    source,
    category: categoryOf(question),
    value: null,
    stake: wageredStake(0),
    stakes: Object.fromEntries(wagers.map(({ contestant, value }) => [contestant, wageredStake(value ?? 0)])),
    choices: offeredChoices(table, question),
  });
  table.ask({ phase: 'final-answer', ...answerers(table, null), seconds: finalClock(table, 1) });
}

export const finalWager: JeopardyPhase<number> = {
  instead: words.finalWagerFirst(),
  moves: { wager: (table, { amount }: Wager, by) => requireWager(amount, 0, finalLimit(table, by.contestant)) },
  settle: openFinal,
};

export const finalAnswer: JeopardyPhase<Judged> = {
  instead: words.finalAnswerFirst(),
  moves: answerMoves,
  settle(table, replies) {
    table.scoreAnswers(replies);
    reveal(table, interlude);
  },
};
