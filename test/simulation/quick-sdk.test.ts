import { expect, it } from 'vitest';
import { ABSENT } from '../../functions/store/table/database.ts';
import { range } from '../../shared/core/lists.ts';
import { seeded } from '../support/random.ts';
import { faultyWire } from './faults.ts';
import { quickDatabaseOver } from './quick-sdk.ts';
import { Scheduler } from './scheduler.ts';
import { databaseOver, openStore } from './store.ts';

const RATES = { throttled: 0.15, failed: 0.15, 'reply lost': 0.15, 'landed late': 0.1 };

function stepsOn(database, pk: string) {
  const key = { pk, sk: 'a' };
  const item = { ...key, data: Uint8Array.of(0, 255), gone: undefined, deep: { list: [1.5, null, true, ''] } };
  return [
    () => database.putIf(item, ABSENT),
    () => database.putIf(item, ABSENT),
    () => database.update(key, 'ADD n :one', { expression: 'attribute_exists(pk)', values: { ':one': 1 } }),
    () => database.update(key, 'not an update', ABSENT),
    () => database.get(key),
    () => database.putAll(['b', 'c'].map((sk) => ({ ...item, sk }))),
    () => database.query(pk, { limit: 2 }),
    () => database.deleteAll([key]),
    () => database.query(pk, { prefix: 'a', backwards: true }),
  ];
}

/** Every attempt that was sent and every result, with their times. */
async function storyOf(connect: typeof databaseOver) {
  const [scheduler, story] = [new Scheduler(), []];
  const tell = (what) => story.push(`${scheduler.now} ${JSON.stringify(what, plainly)}`);
  const wire = faultyWire(openStore(), { scheduler, random: seeded(1), rates: RATES, count() {} }, { dead: false });
  const database = connect(
    (call) => tell(call) && wire(call),
    () => scheduler.sleep(25),
  );
  for (const step of range(20).flatMap((round) => stepsOn(database, `room ${round}`))) {
    await scheduler.run(step().then(tell, (error) => tell([error.name, error.message])));
  }
  return story;
}

/** Puts fields in order, and hides the write ids, which are random. */
function plainly(field: string, value) {
  if (field.endsWith('writeId')) return 'an id';
  if (this[field] instanceof Uint8Array) return [...this[field]];
  return value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;
}

it('sends, sends again, returns and throws what the real SDK does, under the same faults', async () => {
  const story = await storyOf(databaseOver);
  expect(await storyOf(quickDatabaseOver)).toEqual(story);
  for (const fault of ['TimeoutError', 'InternalServerError', 'ThroughputExceeded'])
    expect(story.join()).toContain(fault);
});
