// npm run bench -- files [PATTERN]: what the worst and the largest files cost `primetime serve`, and its games.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../shared/core/lists.ts';
import { OWNER_KEY } from '../support/instance.ts';
import { REQUESTS } from './files/requests.ts';
import { storedIn } from './files/stored.ts';
import { printTable } from './table.ts';
import { DIST, startServer } from './versus/processes.ts';

const TARGET = { Time: 4000, Memory: 300, 'Slowest move': 300 };
const BETWEEN_MOVES_MS = 10;
const pattern = new RegExp(process.argv[2] ?? '', 'i');

/** Linux's account of a process. It is empty elsewhere, and once the process has gone. */
function proc(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

const peakMb = (pid) => Number(/VmHWM:\s*(\d+)/.exec(proc(`${pid}/status`))?.[1] ?? 0) / 1024;
const workersOf = (pid) => proc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];

async function send(url, { path, body, isOwners, token = isOwners && OWNER_KEY }) {
  const headers = { 'idempotency-key': randomUUID(), ...(token && { authorization: `Bearer ${token}` }) };
  const reply = await fetch(`${url}/api/v1${path}`, { method: body ? 'POST' : 'GET', body, headers });
  return { status: reply.status, bytes: Buffer.from(await reply.arrayBuffer()) };
}

/** Gives a function that makes one move of an endless game, and says how long it took. */
async function startGame(url) {
  const opened = await send(url, { path: '/rooms', body: '{"game":"high-low","players":["Asha"]}' });
  const { code, hostToken, players } = JSON.parse(opened.bytes.toString());
  await send(url, { path: `/rooms/${code}/start`, body: '{}', token: hostToken });
  return async () => {
    const began = performance.now();
    const { status } = await send(url, { path: `/rooms/${code}/draw-card`, body: '{}', token: players[0].token });
    assert.equal(status, 200);
    return performance.now() - began;
  };
}

async function measure({ url, pid }, { copies = 1, mustSucceed, body, ...request }) {
  const move = await startGame(url);
  await move();
  const bytes = body && Buffer.from(body);
  const [before, began] = [peakMb(pid), performance.now()];
  let [time, slowest, worker] = [0, 0, 0];
  const sending = Promise.all(range(copies).map(() => send(url, { ...request, body: bytes }))).finally(() => {
    time = performance.now() - began;
  });
  while (!time) {
    slowest = Math.max(slowest, await move());
    await sleep(BETWEEN_MOVES_MS);
    worker = Math.max(worker, sum(workersOf(pid).map(peakMb)));
  }
  const replies = await sending;
  for (const { status, bytes } of replies)
    assert(mustSucceed ? status < 300 : status !== 500, `${bytes.subarray(0, 300)}`);
  const statuses = [...new Set(replies.map(({ status }) => status))].sort();
  return { Reply: statuses.join(', '), Time: time, Memory: worker + peakMb(pid) - before, 'Slowest move': slowest };
}

execFileSync(process.execPath, ['scripts/build.mjs', 'site', 'cli'], { stdio: 'inherit' });
process.env.PRIMETIME_OWNER_KEY = OWNER_KEY;
const data = mkdtempSync(join(tmpdir(), 'primetime-'));
const serve = [join(DIST, 'cli', 'main.js'), 'serve', '--host', '127.0.0.1', '--port', '0', '--data', data];
const stored = storedIn(data);
const rows = [];
try {
  for (const [name, make] of Object.entries(REQUESTS).filter(([name]) => pattern.test(name))) {
    console.error(name);
    const request = await make(stored);
    // A server to itself, so that the peak is this request's, and the time includes the worker's start.
    const server = await startServer(() => serve);
    const found = await measure(server, request).finally(server.stop);
    rows.push({
      Request: name,
      Reply: found.Reply,
      Time: `${(found.Time / 1000).toFixed(1)} s`,
      Memory: `${Math.round(found.Memory)} MB`,
      'Slowest move': `${Math.round(found['Slowest move'])} ms`,
      Missed: Object.keys(TARGET)
        .filter((key) => found[key] >= TARGET[key])
        .join(', ')
        .toLowerCase(),
    });
  }
  printTable(rows);
} finally {
  rmSync(data, { recursive: true, force: true });
}
