import { expect, onTestFinished, test } from 'vitest';
import { SCHOOL_ROUTES } from '../../shared/api/routes/school.ts';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { below, pick, shuffled } from '../../shared/core/random.ts';
import { KINDS } from '../../shared/questions/kinds/list.ts';
import { seeded } from '../support/random.ts';
import { startServer } from '../support/server.ts';
import { ZOD_WORDS } from '../support/zod-words.ts';
import { Fuzzer } from './fuzzer.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 10);
/** These would leave the rest of a round nothing to meet. */
const LAST = [
  ...['next-game', 'end', 'deletePack', 'deleteMatrix', 'deleteRoom'],
  ...['replacePasses', 'deleteColumn', 'deletePupil', 'deleteClass', 'unpair', 'replaceKey', 'withdrawKey'],
];
const FIRST = Object.keys(ROUTES).filter((name) => !LAST.includes(name));

test(`bad input gets a problem in our own words, and never a 500 (seed ${SEED})`, {
  timeout: 120_000 + ROUNDS * 5000,
}, async () => {
  const random = seeded(SEED);
  let now = 1_800_000_000_000;
  const logged = [];
  const server = await startServer({
    site: import.meta.dirname,
    now: () => now,
    random: seeded(SEED),
    log: (line) => line.fault && logged.push(line),
  });
  onTestFinished(server.stop);
  const fuzzer = new Fuzzer(server, random);

  for (let round = 0; round < ROUNDS; round++) {
    await fuzzer.setTable();
    await fuzzer.tryHomework();
    if (round % 2 === 1) await fuzzer.tryRestoring();
    for (const name of [...shuffled(random, FIRST), ...LAST]) {
      if (ROUTES[name].path.includes('{column}')) await fuzzer.school.look();
      await fuzzer.tryRoute(name);
      if (random() < 0.1) await fuzzer.trySocket();
      if (random() < 0.8) continue;
      now += below(random, 3000);
      await fuzzer.playOn();
      // Most moves are refused outside their phase before their fields are looked at.
      if (fuzzer.view.moves.length) await fuzzer.tryRoute(pick(random, fuzzer.view.moves));
    }
  }

  const accepted = [...fuzzer.statuses].filter(([, statuses]) => Math.min(...statuses) < 300);
  if (process.env.FUZZ_ROUNDS) {
    console.log(`${fuzzer.sent} inputs; ${accepted.length} of ${fuzzer.statuses.size} routes accepted some`);
  }
  expect({ replies: fuzzer.faults.slice(0, 20), logged: logged.slice(0, 20) }).toEqual({ replies: [], logged: [] });
  expect([...fuzzer.statuses.keys()].sort()).toEqual([...Object.keys(ROUTES), 'socket'].sort());
  expect([...fuzzer.said].filter((words) => ZOD_WORDS.test(words))).toEqual([]);
  expect([...fuzzer.said].filter((words) => /^Check .*[^.]$/s.test(words))).toEqual([]);
  expect([...fuzzer.said].filter((words) => words.startsWith('Check ')).length).toBeGreaterThan(30);
  // Input that never got past the token or the schema would prove little.
  expect(accepted.length).toBeGreaterThan(fuzzer.statuses.size * 0.6);
  const wasReached = (name) => [...fuzzer.statuses.get(name)].some((status) => ![401, 403, 404].includes(status));
  expect(Object.keys(SCHOOL_ROUTES).filter((name) => !wasReached(name))).toEqual([]);
  expect(fuzzer.statuses.get('restoreClass')).toContain(200);
  expect(fuzzer.kindsAnswered).toEqual(new Set(['single', ...Object.keys(KINDS)]));
});
