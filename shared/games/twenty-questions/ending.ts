import type { Outcome } from '../../room/play/outside.ts';
import type { Matrix } from './matrix.ts';
import { type GameNews, type NewsTaken, TELL_MATRIX } from './matrix-outside.ts';
import { findThing } from './names.ts';
import { disagreementsOver, inPlay, type MatrixState, type MatrixTable, runnersUp, saidIn } from './turns.ts';

// How a game against a matrix ends, and what the matrix is told of it.

/** What a game has added to its matrix between two of its states. */
function newsBetween(earlier: Pick<MatrixState, 'outcome' | 'thing'>, later: MatrixState): GameNews {
  const { outcome, thing, notLearned } = later;
  return {
    result: outcome && !earlier.outcome ? (outcome === 'guessed' ? 'wins' : 'losses') : undefined,
    lesson: thing && !earlier.thing && !notLearned ? { thing, said: saidIn(later) } : undefined,
  };
}

function tell(table: MatrixTable, news: GameNews): void {
  if (news.result || news.lesson) table.sendErrand(TELL_MATRIX, { once: table.version, ...inPlay(table), ...news });
}

function conclude(table: MatrixTable, ending: Partial<MatrixState>): void {
  const earlier = table.game;
  table.game = { ...earlier, hint: null, ...ending };
  tell(table, newsBetween(earlier, table.game));
}

/** The thing has been named. One that the matrix has is given the matrix's spelling. */
export function endOn(table: MatrixTable, matrix: Matrix, named: string, isGuessed = false): void {
  const known = findThing(matrix.things, named);
  conclude(table, {
    outcome: isGuessed ? 'guessed' : known ? 'knew' : 'learned',
    thing: known ?? named,
    disagreements: known ? disagreementsOver(matrix, table.game, known) : [],
  });
  table.finish();
}

/** The computer has lost, and asks the thinker what it was. */
export function askForThing(table: MatrixTable, matrix: Matrix): void {
  conclude(table, { outcome: 'stumped', offered: runnersUp(matrix, table.game) });
  table.ask({ phase: 'teach', turn: table.game.thinker });
}

export function endDeleted(table: MatrixTable): void {
  table.game.notLearned = 'deleted';
  table.finish();
}

export function afterErrand({ game }: MatrixTable, { result }: Outcome): void {
  const { record, notLearned } = result as NewsTaken;
  game.record = record ?? game.record;
  game.notLearned = notLearned;
  if (notLearned && game.outcome === 'learned') game.outcome = 'stumped';
}

export function takeBackNews(table: MatrixTable, undone: MatrixState): void {
  tell(table, { ...newsBetween(table.game, undone), undone: true });
}
