import type { GameChoice } from '../../shared/api/client.ts';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/report.ts';
import { BOARD_SIZE, FEWEST_QUESTIONS } from '../../shared/questions/columns.ts';
import { FEWEST_FOR_ROUND_TWO } from '../../shared/questions/rounds.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { hardestFirst, shareRight } from '../../shared/report/marks.ts';
import type { ClosedQuestion, GameReport } from '../../shared/report/schema.ts';
import { findGame } from '../games/registry.ts';

export const MOST_REPLAYED = 2 * BOARD_SIZE;

export interface Replay {
  /** How many questions were missed: at most half of those asked got them right. */
  missed: number;
  /** How many of the next hardest are added to make a board. */
  added: number;
  /** Null when none was missed, or too few have been played to make a board. */
  choice: GameChoice | null;
}

/** The question without its round and value, so that the new game lays it out afresh. */
function asWritten(question: ClosedQuestion): Question {
  const { text, answer, category, difficulty, accept, decoys, choices, exact, note, media } = question;
  return { text, answer, category, difficulty, accept, decoys, choices, exact, note, media };
}

/** Too few over one board would get no second round, so some are placed in it, from as few categories as can be. */
function allDealt(questions: Question[]): Question[] {
  const over = questions.length - BOARD_SIZE;
  if (over <= 0 || over >= FEWEST_FOR_ROUND_TWO) return questions;
  const largestFirst = [...groupBy(questions, ({ category }) => category).values()].sort((a, b) => b.length - a.length);
  const later = largestFirst.flat().slice(0, Math.max(over, FEWEST_QUESTIONS));
  return questions.map((question) => (later.includes(question) ? { ...question, round: 2 } : question));
}

/** Some games need more questions than a class will have missed. Theirs are replayed as Jeopardy, which needs few. */
function gameFor({ game, options }: GameReport['setup']): GameChoice {
  const replayed = findGame(game)?.quiz?.replaysMissed;
  if (replayed) return { game: game as GameChoice['game'], options: { ...options, ...replayed } };
  const { penalties, teams, judging, playAlongSeconds } = options;
  return { game: 'jeopardy', options: { answering: 'everyone', penalties, teams, judging, playAlongSeconds } };
}

/** A game of the questions that the class missed. */
export function replayOf(report: GameReport): Replay {
  const hardest = hardestFirst(report);
  const missed = hardest.filter((question) => shareRight(question) <= 0.5).length;
  if (missed === 0 || hardest.length < FEWEST_QUESTIONS) return { missed, added: 0, choice: null };
  const questions = allDealt(
    hardest.slice(0, Math.min(MOST_REPLAYED, Math.max(missed, FEWEST_QUESTIONS))).map(asWritten),
  );
  const pack = { ...report.setup.pack, title: words.secondChance(), questions };
  return { missed, added: Math.max(0, questions.length - missed), choice: { ...gameFor(report.setup), pack } };
}
