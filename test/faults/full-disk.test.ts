import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { countingRoom, dataFolder, serve } from './served.ts';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;
const FULL = { status: 503, json: { code: 'busy', detail: expect.stringContaining('disk') } };

/** A write past this size is cut short and fails, as on a full disk. */
function limitFiles({ pid }, bytes) {
  execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
}

function logSize(data) {
  const name = readdirSync(join(data, 'store')).find((file) => file.endsWith('.log'));
  return statSync(join(data, 'store', name)).size;
}

const PICTURE = { type: 'image/png', size: 2_000_000 };
const askToUpload = (server) => server.call('/media', { token: server.ownerKey, body: PICTURE });

async function upload(server, { json }) {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(PICTURE.size)]));
  const reply = await fetch(server.url + json.upload.url, { method: 'POST', body: form });
  return { status: reply.status, json: await reply.json() };
}

test.runIf(hasPrlimit)('a full disk refuses moves, says why, and loses none from before or after', async () => {
  const data = dataFolder();
  const first = await serve(data);
  const rooms = await Promise.all(range(3).map(() => countingRoom(first)));
  const moveAll = () => Promise.all(rooms.map((room) => room.move(first)));
  const expectScores = async (server, count) => {
    for (const room of rooms) expect(await room.score(server)).toBe(room[count]);
  };

  const leave = await askToUpload(first);
  // Room for a few moves, and then for part of one.
  limitFiles(first, logSize(data) + 10_000);
  for (const _ of range(8)) await moveAll();
  expect(await moveAll()).toMatchObject([FULL, FULL, FULL]);
  expect([await askToUpload(first), await upload(first, leave)]).toMatchObject([FULL, FULL]);
  expect(rooms[0].acknowledged).toBeGreaterThan(0);
  await expectScores(first, 'acknowledged');
  await expect.poll(first.output).toMatch(/data folder .* cannot be written.*File too large/);

  limitFiles(first, 'unlimited');
  for (const _ of range(8)) expect(await moveAll()).toMatchObject(rooms.map(() => ({ status: 200 })));
  await first.kill();

  const second = await serve(data);
  await expectScores(second, 'acknowledged');
  for (const room of rooms) await room.repeatAll(second);
  await expectScores(second, 'sent');
});
