import assert from 'node:assert';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../../functions/store/table/database.ts';
import { startEmbeddedStore } from '../../infra/local/dynalite/embedded-store.ts';
import { ensureTable, TABLE_NAME } from '../../infra/local/table.ts';
import { range } from '../../shared/core/lists.ts';
import { AWAKE_MS, LOOK_MS } from '../../web/pupil/lookout.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { seeded } from '../support/random.ts';
import { MeteredDatabase, newStoreUsage } from './cost/metered-database.ts';
import { CALL_MS, gbSecondsOf, totalCents } from './cost/prices.ts';
import { median } from './measure.ts';
import { classWithYear, doHomework, ok, replyTo, setHomework } from './school/year.ts';
import { printTable } from './table.ts';

const PUPILS = 35;
const COLUMNS = 200;
const RUNS = 5;
const TARGET = { calls: 3, ms: 1000, growth: 12, cents: 0.5 };

const folder = await mkdtemp(join(tmpdir(), 'primetime-'));
const store = await startEmbeddedStore(folder);
await ensureTable(store.connect());
const api = startInstance(new Database(store.connect(), TABLE_NAME));

/** An instance that has just started, with a count of what AWS would bill for it. */
function metered() {
  const usage = { ...newStoreUsage(), requests: 0, lambdaCalls: 0, gbSeconds: 0, messages: 0, minutes: 0 };
  const instance = startInstance(new MeteredDatabase(store.connect(), usage));
  function call(...request) {
    usage.requests++;
    usage.lambdaCalls++;
    usage.gbSeconds += gbSecondsOf(CALL_MS);
    return instance.call(...request);
  }
  return { call, usage };
}

async function callsForAnswer({ id, pupils: [{ pass }] }) {
  const homework = (await setHomework(api, id)).id;
  const { question } = await ok(api, 'GET', `/assignments/${homework}/next`, pass);
  const cold = metered();
  await ok(cold, 'POST', `/assignments/${homework}/answer`, pass, replyTo(question, seeded(1)));
  await ok(api, 'DELETE', `/classes/${id}/columns/${homework}`, OWNER_KEY);
  return cold.usage.storeCalls;
}

async function openGradebook({ id }) {
  const path = `/classes/${id}/gradebook`;
  const times = [];
  for (const _ of range(RUNS)) {
    const began = performance.now();
    await ok(api, 'GET', path, OWNER_KEY);
    times.push(performance.now() - began);
  }
  const counted = metered();
  const { pupils } = await ok(counted, 'GET', path, OWNER_KEY);
  const marks = pupils.flatMap((pupil) => Object.keys(pupil.marks)).length;
  return { marks, ms: Math.round(median(times)), readUnits: counted.usage.readUnits };
}

/**
 * It is set, each pupil finds it in their list and does it, and the teacher looks through the answers. On the site
 * each pupil then goes back to their page and leaves it open, which looks for a live game until it rests.
 */
async function costOfHomework({ id, pupils }, asksForNext) {
  const [counted, random] = [metered(), seeded(2)];
  const homework = (await setHomework(counted, id)).id;
  for (const { pass } of pupils) {
    await ok(counted, 'GET', '/me', pass);
    await doHomework(counted, homework, pass, random, asksForNext);
    if (asksForNext) continue;
    await ok(counted, 'GET', '/me', pass);
    for (const _ of range(1 + AWAKE_MS / LOOK_MS)) await ok(counted, 'GET', '/me/rooms', pass);
  }
  await ok(counted, 'GET', `/classes/${id}/columns/${homework}`, OWNER_KEY);
  return counted.usage;
}

try {
  const rows = [];
  const classes = [];
  for (const [size, columns] of [
    [PUPILS, COLUMNS / 10],
    [PUPILS, COLUMNS],
    [PUPILS * 5, COLUMNS * 2],
  ]) {
    const made = await classWithYear(api, size, columns);
    const { marks, ms, readUnits } = await openGradebook(made);
    assert.equal(marks, size * columns);
    classes.push(made);
    rows.push({ size, columns, marks, ms, readUnits, calls: await callsForAnswer(made) });
  }
  printTable(
    rows.map(({ size, columns, marks, ms, readUnits, calls }) => ({
      'Pupils by columns': `${size} by ${columns}`,
      Marks: marks,
      'The gradebook opens in': `${ms} ms`,
      'Its read units': readUnits,
      'Store calls for an answer': calls,
    })),
  );
  const costs = [
    ['The site', await costOfHomework(classes[1], false)],
    ['A client that asks for each question', await costOfHomework(classes[1], true)],
  ];
  printTable(
    costs.map(([name, usage]) => ({
      'Homework through': name,
      Requests: usage.requests,
      'Read units': usage.readUnits,
      'Write units': usage.writeUnits,
      Cost: `${totalCents(usage).toFixed(2)}¢`,
    })),
  );
  const growth = (key) => Math.max(rows[1][key] / rows[0][key], rows[2][key] / rows[1][key]);
  const results = [
    ['Store calls for an answer', Math.max(...rows.map(({ calls }) => calls)), TARGET.calls],
    ['Milliseconds for the gradebook', rows[1].ms, TARGET.ms],
    ['Times as long for ten times the marks', growth('ms'), TARGET.growth],
    ['Times the read units for ten times the marks', growth('readUnits'), TARGET.growth],
    ...costs.map(([name, usage]) => [`${name}, cents for a homework`, totalCents(usage), TARGET.cents]),
  ];
  console.log();
  for (const [name, found, most] of results) {
    console.log(
      `${name}: ${Number(found.toFixed(2))}, so the target of ${most} is ${found <= most ? 'met' : 'missed'}.`,
    );
  }
} finally {
  await store.stop();
  await rm(folder, { recursive: true });
}
