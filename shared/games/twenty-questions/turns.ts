import { LIMITS } from '../../core/limits.ts';
import { at } from '../../core/lists.ts';
import type { Table } from '../../room/play/table.ts';
import type { GuesserView, TwentyQuestionsOptions, TwentyQuestionsView } from './contract.ts';
import { type Belief, nextStep, ranked, suspectsIn, weigh } from './guesser.ts';
import { type Answer, answerFor, BLANK, CELL_OF, leaningOf, type Matrix, rowOf, type Said } from './matrix.ts';
import { MATRIX, type MatrixInPlay } from './matrix-outside.ts';

// A game against a matrix, turn by turn. The room holds what was asked and said, and never the guesser's weights.

/** What the computer says in a turn, and how things stood when it did. */
export interface Asking {
  prompt: string;
  /** Its column. A guess has none. */
  question?: number;
  suspects: number;
  certainty: number;
  favourite: string;
}

/** A guess by one of the other players. `right` is null until the thinker has said. */
interface RivalGuess {
  player: string;
  text: string;
  right: boolean | null;
  /** The thing of the matrix that it names, if it has been ruled on. */
  known?: string | undefined;
}

export interface MatrixState extends Pick<TwentyQuestionsView, 'hint' | 'record' | 'outcome' | 'thing' | 'notLearned'> {
  thinker: string;
  base: string;
  topic: string | null;
  asking: Asking;
  turns: (Asking & { reply: Answer })[];
  guesses: RivalGuess[];
  offered: string[];
  disagreements: GuesserView['disagreements'];
}

export type MatrixTable = Table<MatrixState, TwentyQuestionsOptions>;

/** A reply and a cell disagree when they lean opposite ways, and are this far apart. */
const DISAGREEMENT = 50;

export function inPlay({ game, options }: MatrixTable): MatrixInPlay {
  return { matrix: String(options.matrix), base: game.base };
}

/** Undefined if it has been deleted. */
export function matrixIn(table: MatrixTable): Matrix | undefined {
  return table.lookUp(MATRIX, inPlay(table))?.matrix;
}

export function saidIn({ turns }: MatrixState): Said[] {
  return turns.flatMap(({ question, reply }) => (question === undefined ? [] : { question, reply }));
}

export function ownGuesses({ turns }: MatrixState): string[] {
  return turns.flatMap(({ question, prompt }) => (question === undefined ? prompt : []));
}

/** The computer hears the other players' wrong guesses too, as anybody at the table would. */
function beliefIn(matrix: Matrix, game: MatrixState): Belief {
  const others = game.guesses.flatMap(({ right, known }) => (right === false && known) || []);
  return weigh(matrix, { said: saidIn(game), refused: [...ownGuesses(game), ...others] });
}

export function ask(table: MatrixTable, asking: Asking): void {
  table.game.asking = asking;
  table.ask({ phase: asking.question === undefined ? 'guess' : 'ask', turn: table.game.thinker });
}

/** Asks the next question, or guesses. False if the computer has no turn or no thing left. */
export function takeTurn(table: MatrixTable, matrix: Matrix): boolean {
  const { game } = table;
  const belief = beliefIn(matrix, game);
  const position = { belief, said: saidIn(game), turnsLeft: LIMITS.guesserTurns - game.turns.length };
  const step = nextStep(matrix, position, table.random);
  if (!step) return false;
  const top = Math.max(...belief);
  ask(table, {
    ...('thing' in step ? { prompt: step.thing } : { prompt: at(matrix.questions, step.question), ...step }),
    suspects: suspectsIn(belief),
    certainty: Math.round(100 * top) / 100,
    favourite: at(matrix.things, belief.indexOf(top)),
  });
  return true;
}

/** The things that it would have guessed next. */
export function runnersUp(matrix: Matrix, game: MatrixState): string[] {
  return ranked(beliefIn(matrix, game))
    .slice(0, LIMITS.thingsOffered)
    .map((thing) => at(matrix.things, thing));
}

/** For each side of the open question, the likeliest thing that leans that way, or else the one that comes nearest. */
export function hintFor(matrix: Matrix, game: MatrixState): MatrixState['hint'] {
  const suspects = ranked(beliefIn(matrix, game)).map((thing) => ({
    name: at(matrix.things, thing),
    leaning: leaningOf(rowOf(matrix, thing)[game.asking.question ?? 0] ?? BLANK) - CELL_OF.unsure,
  }));
  function likeliest(way: 1 | -1): string | undefined {
    const furthest = Math.max(...suspects.map(({ leaning }) => way * leaning));
    const enough = Math.min(furthest, CELL_OF.probably - CELL_OF.unsure);
    return suspects.find(({ leaning }) => way * leaning >= enough)?.name;
  }
  const [yes, no] = [likeliest(1), likeliest(-1)];
  return yes && no ? { yes, no } : null;
}

/** The replies that go against the thing's row, as it was before this game. */
export function disagreementsOver(matrix: Matrix, game: MatrixState, thing: string): MatrixState['disagreements'] {
  const row = rowOf(matrix, matrix.things.indexOf(thing));
  return game.turns.flatMap(({ prompt, question, reply }, turn) => {
    const cell = leaningOf(row[question ?? -1] ?? BLANK);
    const areOpposed = (cell - CELL_OF.unsure) * (CELL_OF[reply] - CELL_OF.unsure) < 0;
    const disagree = areOpposed && Math.abs(cell - CELL_OF[reply]) >= DISAGREEMENT;
    return disagree ? { turn, question: prompt, said: reply, expected: answerFor(cell) } : [];
  });
}
