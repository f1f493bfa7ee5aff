import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { WORKER_LIMITS, Worker } from '../../../infra/local/jobs/worker.ts';
import { Refusal } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/requests.ts';
import { TEST_JOBS } from './worker-jobs.ts';

const { pid, echo, refuses, refusesInNewWords, fails, exits, hoards, spins } = TEST_JOBS;
const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
const program = join(folder, 'worker.mjs');

beforeAll(async () => {
  const contents = `
    import { serveJobs } from '../../../infra/local/jobs/exchange.ts';
    import { TEST_JOBS } from './worker-jobs.ts';
    serveJobs(TEST_JOBS);`;
  await build({ stdin: { contents, resolveDir: import.meta.dirname }, outfile: program, bundle: true, format: 'esm' });
});
afterEach(() => void vi.useRealTimers());
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function start(limits = {}) {
  const worker = new Worker(program, TEST_JOBS, { ...WORKER_LIMITS, ...limits });
  onTestFinished(() => worker.close());
  return worker;
}

const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

test('a job runs in another process, and returns, refuses or fails as it would have here', async () => {
  const { run } = start();
  const first = await run(pid);
  expect(first).not.toBe(process.pid);
  const value = { bytes: Uint8Array.of(1, 2), filed: new Map([[1, undefined]]) };
  expect(await run(echo, value)).toEqual(value);

  const refused = await run(refuses).catch((error) => error);
  expect(refused).toBeInstanceOf(Refusal);
  expect(refused).toMatchObject({
    code: 'invalid_file',
    words: words.keyTooLong({ most: 3 }),
    extras: { encoding: 'gbk' },
  });
  await expect(run(refusesInNewWords)).rejects.toThrow('Not {this}.');
  await expect(run(fails)).rejects.toBeInstanceOf(SyntaxError);
  await expect(run(() => 1)).rejects.toThrow('The table of jobs does not have');
  expect(await run(pid)).toBe(first);
});

test('a worker that runs out of memory or exits fails one job, and is replaced for those that wait', async () => {
  const { run } = start({ heapMb: 32 });
  expect(await Promise.allSettled([run(hoards), run(exits), run(echo, 7)])).toMatchObject([
    { reason: refusal('too_large', /more memory/) },
    { reason: { message: 'The worker exited with 1.' } },
    { value: 7 },
  ]);
});

test('a job that never ends is stopped, and so is a worker with nothing to do', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { run } = start();
  const [stuck, next] = [run(spins), run(pid)];
  vi.advanceTimersByTime(WORKER_LIMITS.deadlineMs);
  await expect(stuck).rejects.toMatchObject(refusal('too_large', /after 25 seconds/));
  const idle = await next;
  vi.advanceTimersByTime(WORKER_LIMITS.idleMs);
  vi.useRealTimers();
  await expect.poll(() => isRunning(idle)).toBe(false);
});

test('each kind of job has a bounded line, and the kinds take turns', async () => {
  const { run } = start({ waiting: 3 });
  const done = [];
  const uploads = [1, 2, 3, 4].map((number) => run(echo, number).then((result) => done.push(result)));
  const [refused, report] = [run(echo, 5), run(pid).then(() => done.push('report'))];
  await expect(refused).rejects.toMatchObject(refusal('busy', /other files/));
  await Promise.all([...uploads, report]);
  expect(done).toEqual([1, 2, 'report', 3, 4]);
});

test('closing refuses what is under way, what waits and what comes later', async () => {
  const worker = start();
  const jobs = [worker.run(spins), worker.run(pid)];
  worker.close();
  const outcomes = await Promise.allSettled([...jobs, worker.run(pid)]);
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(['busy', 'busy', 'busy']);
});

function isRunning(id) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}
