import { at, range, sum } from '../../core/lists.ts';
import { pick, type Random } from '../../core/random.ts';
import { BLANK, leaningOf, type Matrix, rowOf, type Said, YES } from './matrix.ts';
import { chancesOf, entropy, informationIn, LEVELS } from './replies.ts';

// Bayes's rule over the things of a matrix. Nothing is kept between moves: it is all worked out again from the replies.

export interface Evidence {
  said: readonly Said[];
  /** The things that have been guessed, and were wrong. */
  refused: readonly string[];
}

/** For each thing, the chance that it is the one. All are 0 once every thing has been refused. */
export type Belief = readonly number[];

/** A column to ask about, or a thing to guess. */
export type Step = { question: number } | { thing: string };

/** It guesses a thing that is this likely. */
const SURE = 0.5;
/** When turns run short it takes less: this much for each turn that it would still have. */
const SURE_FOR_EACH_TURN = 0.09;
/** A thing that is this much less likely than the favourite has one more reply against it. */
const OUTSIDER = 1 / 8;
/** A question's answer is plain if the cells of all but the outsiders are closer together than this. */
const APART = 30;
/** A row with nothing in it contradicts no reply, but may be only a heading in a sheet. So it starts this far behind. */
const UNRATED = 1e-6;
/** It picks among the questions that are worth this share of the best, and more freely in the opening. */
const NEARLY_BEST = { opening: 0.8, later: 0.97 };
const OPENING_QUESTIONS = 2;

export function weigh(matrix: Matrix, { said, refused }: Evidence): Belief {
  const { things, questions, cells } = matrix;
  const clues = said.map(({ question, reply }) => ({ question, chances: chancesOf(reply) }));
  const weights = things.map((name, thing) => {
    if (refused.includes(name)) return 0;
    let weight = rowOf(matrix, thing).some((cell) => cell !== BLANK) ? 1 : UNRATED;
    for (const { question, chances } of clues)
      weight *= chances[cells[thing * questions.length + question] ?? BLANK] ?? 0;
    return weight;
  });
  const total = sum(weights) || 1;
  return weights.map((weight) => weight / total);
}

/** The rows of the things that it may still be, the likeliest first. */
export function ranked(belief: Belief): number[] {
  return range(belief.length)
    .filter((thing) => at(belief, thing) > 0)
    .sort((one, other) => at(belief, other) - at(belief, one));
}

/** How many equally likely things would leave as much doubt. */
export function suspectsIn(belief: Belief): number {
  return Math.round(2 ** entropy(belief));
}

/** For each question, whether the things that fit the replies best would answer it differently. */
function undecided(matrix: Matrix, belief: Belief): boolean[] {
  const least = Math.max(...belief) * OUTSIDER;
  const rows = belief.flatMap((chance, thing) => (chance >= least ? [rowOf(matrix, thing)] : []));
  return matrix.questions.map((_text, question) => {
    let [low, high] = [YES, 0];
    return rows.some((row) => {
      const cell = leaningOf(row[question] ?? BLANK);
      [low, high] = [Math.min(low, cell), Math.max(high, cell)];
      return high - low >= APART;
    });
  });
}

/** For each question, how many bits its reply is expected to tell. This is the only pass over every cell. */
function information({ questions, cells }: Matrix, belief: Belief): number[] {
  const width = questions.length;
  const shares = new Float64Array(width * LEVELS);
  for (const [thing, chance] of belief.entries()) {
    for (let question = 0; question < width; question++) {
      const place = question * LEVELS + (cells[thing * width + question] ?? BLANK);
      shares[place] = (shares[place] ?? 0) + chance;
    }
  }
  return range(width).map((question) => informationIn(shares.subarray(question * LEVELS, (question + 1) * LEVELS)));
}

function nextQuestion(matrix: Matrix, belief: Belief, said: readonly Said[], random: Random): number | undefined {
  const isUndecided = undecided(matrix, belief);
  const open = range(isUndecided.length).filter(
    (question) => isUndecided[question] && !said.some((earlier) => earlier.question === question),
  );
  if (open.length === 0) return undefined;
  const bits = information(matrix, belief);
  const most = Math.max(...open.map((question) => at(bits, question)));
  const least = most * NEARLY_BEST[said.length < OPENING_QUESTIONS ? 'opening' : 'later'];
  const nearlyBest = open.filter((question) => at(bits, question) >= least);
  return pick(random, nearlyBest);
}

export interface Position {
  belief: Belief;
  said: readonly Said[];
  /** This one included. */
  turnsLeft: number;
}

/** What to do with a turn. Undefined if no turn or no thing is left. */
export function nextStep(matrix: Matrix, { belief, said, turnsLeft }: Position, random: Random): Step | undefined {
  const top = Math.max(...belief);
  if (top === 0 || turnsLeft === 0) return undefined;
  const isSure = top >= Math.min(SURE, SURE_FOR_EACH_TURN * (turnsLeft - 1));
  const question = isSure ? undefined : nextQuestion(matrix, belief, said, random);
  return question === undefined ? { thing: at(matrix.things, belief.indexOf(top)) } : { question };
}
