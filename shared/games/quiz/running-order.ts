import { at, groupBy } from '../../core/lists.ts';
import { type Random, shuffled } from '../../core/random.ts';
import words from '../../messages/en/server/games/quiz.ts';
import useWords from '../../messages/en/server/pack-use.ts';
import { type Bank, freshest } from '../../questions/bank.ts';
import { isForTieBreak } from '../../questions/kinds/guesses.ts';
import { places } from '../../questions/places.ts';
import type { Pack } from '../../questions/schema.ts';
import { leftOut, repeatsIn, type Use } from '../../questions/use.ts';
import { MOST_QUESTIONS, type QuizOptions } from './contract.ts';

/** Each round's questions, as places in the pack. */
export type RunningOrder = number[][];

/** A shuffled quiz takes this many from a category at a time, so that its rounds are worth a title card. */
const HANDFUL = 5;

export function titleOf({ questions }: Pack, place: number): string | null {
  return at(questions, place).category || null;
}

/** A pack that has nothing but tie-breaks is played as any other. */
function regularPlaces(pack: Pack): number[] {
  const regular = places(pack).filter((place) => !isForTieBreak(at(pack.questions, place)));
  return regular.length > 0 ? regular : places(pack);
}

function lengthOf(pack: Pack, { questions }: QuizOptions): number {
  return Math.min(questions || MOST_QUESTIONS, regularPlaces(pack).length);
}

/** A run of one category is a round. */
function runsOf(pack: Pack, asked: number[]): RunningOrder {
  const rounds: RunningOrder = [];
  for (const place of asked) {
    const round = rounds.at(-1);
    if (round && titleOf(pack, at(round, 0)) === titleOf(pack, place)) round.push(place);
    else rounds.push([place]);
  }
  return rounds;
}

/** The categories come in any order, and so do the questions in each, but a category stays together. */
function shuffledRounds(pack: Pack, pool: number[], length: number, random: Random): RunningOrder {
  const byCategory = (some: number[]): number[][] => [...groupBy(some, (place) => titleOf(pack, place)).values()];
  const picks = shuffled(random, byCategory(shuffled(random, pool))).flatMap((category) =>
    category.map((place, index) => ({ place, handful: Math.floor(index / HANDFUL) })),
  );
  const taken = picks.sort((a, b) => a.handful - b.handful).slice(0, length);
  return byCategory(taken.map(({ place }) => place));
}

/** Questions that the room has not seen come first, so a second short quiz goes on from where the first stopped. */
export function dealRunningOrder(bank: Bank, options: QuizOptions, random: Random): RunningOrder {
  const { pack } = bank;
  const length = lengthOf(pack, options);
  const pool = freshest(bank, regularPlaces(pack), length);
  if (options.order === 'shuffled') return shuffledRounds(pack, pool, length, random);
  return runsOf(pack, pool.toSorted((a, b) => a - b).slice(0, length));
}

export function quizUse(pack: Pack, options: QuizOptions): Use {
  const count = lengthOf(pack, options);
  const total = pack.questions.length;
  const regular = regularPlaces(pack).length;
  const beyond = leftOut('spare', regular - count, (some) =>
    options.questions ? words.beyondLength(some) : words.beyondLimit({ ...some, most: MOST_QUESTIONS }),
  );
  return {
    count,
    summary: count === total ? useWords.all({ total }) : useWords.some({ count, total }),
    leftOut: [repeatsIn(pack), leftOut('tie-break', places(pack).length - regular, words.forTieBreak), beyond],
  };
}
