import { expect, it } from 'vitest';
import { buzzRace } from './buzz-race.ts';
import { CACHES, MOST_CALLS, MOST_FAILED, sealedReplies } from './sealed-replies.ts';

it.each(CACHES)("takes a class's replies in few store calls, on instances that last saw %s", async (cache) => {
  for (const seed of [1, 2]) {
    const { calls, failed, ...faults } = await sealedReplies(seed, cache);
    expect(faults).toEqual({ refused: 0, unmarked: 0, behind: 0 });
    expect(calls).toBeLessThanOrEqual(MOST_CALLS);
    expect(failed).toBeLessThanOrEqual(MOST_FAILED);
  }
});

// In 1 the last buzz ends the race. In the rest screens ask at `wakeAt`, and in 68 before the quickest is stored.
it.each([1, 2, 4, 68])('gives race %i to the quickest buzz, and refuses none', async (seed) => {
  expect(await buzzRace(seed)).toMatchObject({ quickestWon: true, refused: 0 });
});

it('gives the same figures for the same seed', async () => {
  expect(await buzzRace(2)).toEqual(await buzzRace(2));
});
