import { at } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/games/twenty-questions.ts';
import matrixWords from '../../messages/en/server/matrices.ts';
import roomWords from '../../messages/en/server/room.ts';
import type { Phase } from '../../room/play/game.ts';
import {
  CONTRACT,
  type GuesserView,
  type ThinkersReply,
  type TwentyQuestions,
  type TwentyQuestionsOptions,
} from './contract.ts';
import { afterErrand, askForThing, endDeleted, endOn, takeBackNews } from './ending.ts';
import type { Matrix } from './matrix.ts';
import { MATRIX, type MatrixFacts } from './matrix-outside.ts';
import { findThing } from './names.ts';
import {
  type Confirmation,
  confirm,
  dueGuess,
  keepLaterGuesses,
  raceView,
  sendGuess,
  showableName,
  whyNoGuess,
} from './race.ts';
import { ask, hintFor, type MatrixState, type MatrixTable, matrixIn, saidIn, takeTurn } from './turns.ts';

type MatrixPhase<Value> = Phase<MatrixState, TwentyQuestionsOptions, Value>;

/** The likeliest thing is worth naming afterwards only if it had this chance. */
const FAVOURED = 0.1;

function findMatrix(table: MatrixTable): MatrixFacts {
  const matrix = String(table.options.matrix);
  return table.lookUp(MATRIX, { matrix }) ?? refuse('not_found', matrixWords.noSuchMatrix());
}

/** A guess that was sent before the computer's own is ruled on first, since it would win. */
function mustConfirm(table: MatrixTable): boolean {
  return table.phase === 'guess' && dueGuess(table) !== undefined;
}

function treeGuess(table: MatrixTable, { reply }: { reply: ThinkersReply }): ThinkersReply {
  if (mustConfirm(table)) refuse('wrong_phase', words.confirmFirst());
  if (reply === 'back' && table.game.turns.length === 0) refuse('invalid_move', words.nothingToTakeBack());
  if (table.phase === 'guess' && !['yes', 'no', 'back'].includes(reply)) refuse('invalid_move', words.yesOrNo());
  return reply;
}

function hint(table: MatrixTable): undefined {
  const matrix = matrixIn(table) ?? refuse('not_found', matrixWords.noSuchMatrix());
  table.game.hint ??= hintFor(matrix, table.game);
}

function goOn(table: MatrixTable, matrix: Matrix): void {
  if (takeTurn(table, matrix)) return;
  table.award(table.game.thinker, 1);
  askForThing(table, matrix);
}

/** A question is put again as it was. A guess is thought over, since another player may have tried it meanwhile. */
function askAgain(table: MatrixTable, matrix: Matrix, asking: MatrixState['asking']): void {
  if (asking.question === undefined) goOn(table, matrix);
  else ask(table, asking);
}

function afterReply(table: MatrixTable, matrix: Matrix, reply: ThinkersReply): void {
  const { game } = table;
  game.hint = null;
  if (reply === 'back') {
    const { reply: _takenBack, ...asking } = at(game.turns.splice(-1), 0);
    askAgain(table, matrix, asking);
    return;
  }
  game.turns.push({ ...game.asking, reply });
  if (table.phase === 'guess' && reply === 'yes') endOn(table, matrix, game.asking.prompt, true);
  else goOn(table, matrix);
}

function afterConfirmation(table: MatrixTable, matrix: Matrix, { guess: id, right }: Confirmation): void {
  const guess = at(table.game.guesses, id);
  Object.assign(guess, { right, known: findThing(matrix.things, guess.text) });
  if (right) table.award(guess.player, 1);
  if (!right) askAgain(table, matrix, table.game.asking);
  else if (guess.known) endOn(table, matrix, guess.known);
  // It may be misspelt, so the thinker says what it was before the matrix takes it as new.
  else askForThing(table, matrix);
}

/** Nobody else can reply for the thinker, so silence ends the game. */
function settleBy<Value>(
  after: (table: MatrixTable, matrix: Matrix, value: Value) => void,
): MatrixPhase<Value | false>['settle'] {
  return (table, [reply]) => {
    if (!reply?.value) return table.finish();
    const matrix = matrixIn(table);
    return matrix ? after(table, matrix, reply.value) : endDeleted(table);
  };
}

const replying: Omit<MatrixPhase<ThinkersReply | Confirmation>, 'instead'> = {
  moves: { 'tree-guess': treeGuess, confirm },
  offers: (table, move) => (move === 'confirm' ? dueGuess(table) !== undefined : !mustConfirm(table)),
  settle: settleBy<ThinkersReply | Confirmation>((table, matrix, value) =>
    typeof value === 'string' ? afterReply(table, matrix, value) : afterConfirmation(table, matrix, value),
  ),
};

const teach: MatrixPhase<{ text: string } | false> = {
  instead: words.teachFirst(),
  moves: {
    teach(table, { thing }: { thing: string }) {
      // The owner's own sheet may have any word in it.
      return { text: matrixIn(table)?.things.includes(thing) ? thing : showableName(thing) };
    },
    pass: () => false,
  },
  settle: settleBy<{ text: string }>((table, matrix, { text }) => endOn(table, matrix, text)),
};

function guesserView(table: MatrixTable): GuesserView {
  const { thinker, topic, asking, turns, offered, disagreements } = table.game;
  // Its favourites would hand the race to the others. Only the thinker, by a hint, can show them one.
  const isOver = table.phase === undefined;
  return {
    thinker,
    topic,
    certainty: asking.certainty,
    suspects: asking.suspects,
    turns: turns.map(({ prompt, question, reply, suspects, certainty, favourite }) => ({
      kind: question === undefined ? 'guess' : 'question',
      prompt,
      reply,
      suspects,
      favourite: isOver && certainty >= FAVOURED ? favourite : null,
    })),
    ...raceView(table),
    offered,
    disagreements,
  };
}

/** 20 Questions with the option `matrix`. */
export const matrixGame: TwentyQuestions<MatrixState> = {
  ...CONTRACT,
  check: findMatrix,
  start(table) {
    const { base, record, topic, matrix } = findMatrix(table);
    const people = table.contestants.filter((seat) => !table.isBot(seat));
    table.game = {
      thinker: table.takeLead(people) ?? refuse('wrong_phase', words.needsPerson()),
      base,
      record,
      topic,
      asking: { prompt: '', suspects: 0, certainty: 0, favourite: '' },
      turns: [],
      guesses: [],
      hint: null,
      outcome: null,
      thing: null,
      offered: [],
      disagreements: [],
      notLearned: null,
    };
    goOn(table, matrix);
  },
  spectators: (table) => ({
    contestants: table.contestants.filter((id) => table.isBot(id)),
    why: roomWords.noBots(),
  }),
  phases: {
    ask: { ...replying, instead: words.answerFirst(), moves: { ...replying.moves, hint } },
    guess: { ...replying, instead: words.guessFirst() },
    teach,
  },
  sideMoves: { guess: sendGuess },
  invites: (table, seat) => (whyNoGuess(table, seat) ? [] : ['guess']),
  afterErrand,
  afterUndo(table, undone) {
    keepLaterGuesses(table, undone);
    takeBackNews(table, undone);
  },
  scoreToMatch: () => 1,
  view(table) {
    const { asking, turns, hint, record, thing, outcome, notLearned } = table.game;
    return {
      prompt: asking.prompt,
      asked: saidIn(table.game).length,
      hint,
      record,
      canGoBack: turns.length > 0,
      thing,
      lesson: null,
      outcome,
      astray: null,
      notLearned,
      guesser: guesserView(table),
    };
  },
};
