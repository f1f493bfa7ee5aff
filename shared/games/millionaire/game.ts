import { ladderLacks } from '../../questions/tiers.ts';
import type { Game, Phase, Reply } from '../../room/play/game.ts';
import { closeQuestion, currentQuestion, type Judged } from '../../room/play/questions.ts';
import { scoreAnswers } from '../../room/play/scoring.ts';
import { questionsView } from '../../room/views/questions.ts';
import { answerMoves } from '../quiz/answer.ts';
import { evenStake } from '../quiz/board.ts';
import { botAnswer } from '../quiz/bot.ts';
import { type MillionaireOptions, millionaireOptions } from './contract.ts';
import { LADDERS, VERDICT_MS } from './ladders.ts';
import { spend, useLifeline } from './lifelines.ts';
import {
  askQuestion,
  endRun,
  followVerdict,
  type MillionaireState,
  type MillionaireTable,
  nextRun,
  putTurnRight,
} from './run.ts';
import type { MillionaireView } from './view-schema.ts';

type MillionairePhase<Value> = Phase<MillionaireState, MillionaireOptions, Value>;

function quit(table: MillionaireTable): void {
  currentQuestion(table).stake = evenStake(0);
  table.announce({ type: 'quit', player: table.prompt.turn ?? undefined });
  table.ask({ phase: 'guess', turn: table.game.player, seconds: table.options.answerSeconds });
}

function climb(table: MillionaireTable, reply: Reply<Judged>): void {
  const [result] = scoreAnswers(table, [reply]);
  closeQuestion(table);
  followVerdict(table, result?.verdict === 'right');
}

const answer: MillionairePhase<Judged | 'flip' | 'quit'> = {
  instead: 'Answer, use a lifeline, or quit.',
  moves: { answer: answerMoves.answer, lifeline: useLifeline, quit: () => 'quit' },
  offers: ({ game }, move) => move !== 'lifeline' || Object.values(game.lifelines).includes(null),
  settle(table, [reply]) {
    if (!reply?.value || reply.value === 'quit') return quit(table);
    if (reply.value !== 'flip') return climb(table, { ...reply, value: reply.value });
    spend(table, 'flip', reply.seat);
    closeQuestion(table);
    askQuestion(table, VERDICT_MS);
  },
};

const guess: MillionairePhase<Judged> = {
  instead: 'The winnings are safe. All that is left is a guess, just for fun.',
  moves: { answer: answerMoves.answer },
  settle(table, replies) {
    scoreAnswers(table, replies);
    closeQuestion(table);
    endRun(table, 'quit');
  },
};

export const millionaire: Game<MillionaireState, MillionaireOptions, MillionaireView> = {
  options: millionaireOptions,
  lacks: ladderLacks,
  start: (table) => nextRun(table, []),
  phases: { answer, guess },
  putTurnRight,
  bot: { answer: botAnswer, guess: botAnswer },
  view(table) {
    const { level, lifelines, runs, poll } = table.game;
    return {
      level,
      ladder: LADDERS[table.options.ladder],
      lifelines,
      poll: (table.room.question && poll) ?? null,
      runs: runs.map(({ contestant, ...run }) => ({ ...run, winnings: table.score(contestant) })),
      ...questionsView(table),
    };
  },
};
