import type { GameChoice } from '../../shared/api/client.ts';
import { groupBy } from '../../shared/core/lists.ts';
import words from '../../shared/messages/en/site/report.ts';
import { BOARD_SIZE, FEWEST_QUESTIONS } from '../../shared/questions/columns.ts';
import { isForTieBreak } from '../../shared/questions/kinds/guesses.ts';
import { FEWEST_FOR_ROUND_TWO } from '../../shared/questions/rounds.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { hardestFirst, shareRight } from '../../shared/report/marks.ts';
import type { ClosedQuestion, GameReport } from '../../shared/report/schema.ts';
import { findGame, GAMES } from '../games/registry.ts';
import { asWritten } from './accepted.ts';

export const MOST_REPLAYED = 2 * BOARD_SIZE;

export interface Replay {
  /** How many questions were missed: at most half of those asked got them right. */
  missed: number;
  /** How many of the next hardest are added to make a board. */
  added: number;
  /** Null when none was missed. */
  choice: GameChoice | null;
}

/** The question without its round and value, so that the new game lays it out afresh. */
function unplaced(closed: ClosedQuestion): Question {
  const { round, value, ...question } = asWritten(closed);
  // The Quiz would keep a tie-break back, rather than ask it.
  return isForTieBreak(question) ? { ...question, category: undefined } : question;
}

/** Too few over one board would get no second round, so some are placed in it, from as few categories as can be. */
function allDealt(questions: Question[]): Question[] {
  const over = questions.length - BOARD_SIZE;
  if (over <= 0 || over >= FEWEST_FOR_ROUND_TWO) return questions;
  const largestFirst = [...groupBy(questions, ({ category }) => category).values()].sort((a, b) => b.length - a.length);
  const later = largestFirst.flat().slice(0, Math.max(over, FEWEST_QUESTIONS));
  return questions.map((question) => (later.includes(question) ? { ...question, round: 2 } : question));
}

/** The same game again if it can be played with so few questions, or else a quiz with the same class rules. */
function gameFor({ game, options }: GameReport['setup'], tried: number): GameChoice {
  const { replaysMissed, takesAnyPack } = findGame(game)?.asks ?? {};
  if (replaysMissed && (takesAnyPack || tried >= FEWEST_QUESTIONS)) {
    return { game: game as GameChoice['game'], options: { ...options, ...replaysMissed } };
  }
  const { penalties, teams, judging, playAlongSeconds, offerDecoys, spelling } = options;
  const answering = options.answering === 'aloud' ? 'aloud' : 'everyone';
  const classRules = { answering, penalties, teams, judging, playAlongSeconds, offerDecoys, spelling };
  return { game: 'quiz', options: { ...classRules, ...GAMES.quiz.asks?.replaysMissed } };
}

/** A game of the questions that the class missed. */
export function replayOf(report: GameReport): Replay {
  const hardest = hardestFirst(report);
  const missed = hardest.filter((question) => shareRight(question) <= 0.5).length;
  if (missed === 0) return { missed, added: 0, choice: null };
  const game = gameFor(report.setup, hardest.length);
  const take = (count: number): Question[] => hardest.slice(0, Math.min(MOST_REPLAYED, count)).map(unplaced);
  const questions = findGame(game.game)?.asks?.takesAnyPack
    ? take(missed)
    : allDealt(take(Math.max(missed, FEWEST_QUESTIONS)));
  const pack = { ...report.setup.pack, title: words.secondChance(), questions };
  return { missed, added: Math.max(0, questions.length - missed), choice: { ...game, pack } };
}
