import { expect, onTestFinished, test } from 'vitest';
import { sweepExpired } from '../../../infra/local/chores.ts';
import { startDatabase } from '../../support/dynalite.ts';

test('a sweep deletes what has expired, through every page, and nothing else', async () => {
  const store = await startDatabase();
  onTestFinished(store.stop);
  const database = store.connect();
  await database.putAll(Array.from({ length: 450 }, (_, n) => ({ pk: 'a', sk: `old${n}`, expires: 999 })));
  await database.put({ pk: 'a', sk: 'fresh', expires: 1001 });
  await database.put({ pk: 'a', sk: 'kept for good' });

  expect(await sweepExpired(store.client(), 1_000_000)).toBe(450);
  expect((await database.query('a')).map(({ sk }) => sk)).toEqual(['fresh', 'kept for good']);
});
