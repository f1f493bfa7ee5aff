import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at, range } from './lists.ts';

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A seed is the generator's four words of state. Each is made odd, because an all-zero state gives only zeros. */
export function newSeed(random: Random): number[] {
  return range(4).map(() => below(random, 2 ** 32) | 1);
}

/** Gives the same numbers each time that it is made from the same seed. */
export function replayable(seed: number[]): Random {
  const generator = xoroshiro128plusFromState(seed);
  return () => uniformFloat64(generator);
}

/** Each source that this gives starts with the numbers that the earlier ones drew, and then draws more. */
export function rewindable(random: Random): () => Random {
  const drawn: number[] = [];
  return () => {
    let next = 0;
    return () => {
      if (next === drawn.length) drawn.push(random());
      return at(drawn, next++);
    };
  };
}

export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return at(items, below(random, items.length));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = below(random, index + 1);
    [result[index], result[other]] = [at(result, other), at(result, index)];
  }
  return result;
}
