import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { built } from '../support/build.ts';

export function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The built `primetime serve`, in a process of its own. */
export async function serve(data) {
  const args = [join(await built('cli'), 'main.js'), 'serve', '--host', '127.0.0.1', '--port', '0', '--data', data];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, PRIMETIME_OWNER_KEY: '', PRIMETIME_ROOMS: '' },
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  await expect.poll(() => output).toMatch(/\/owner#.*\n/);
  const [, url, ownerKey] = /(http:\S+)\/owner#(\S+)/.exec(output);

  /** The status is 0 when no whole reply came. */
  async function call(path, { token, key, body } = {}) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { 'idempotency-key': key }) };
    try {
      const reply = await fetch(`${url}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers,
        body: JSON.stringify(body),
      });
      return { status: reply.status, json: await reply.json() };
    } catch {
      return { status: 0 };
    }
  }
  return { pid: child.pid, url, ownerKey, output: () => output, kill, call };
}

/** A room whose moves can be counted: each adds one to a score, so that a lost or doubled one shows. */
export async function countingRoom(server) {
  const { json } = await server.call('/rooms', { body: { game: 'wheel', players: ['Asha'] } });
  const [path, token] = [`/rooms/${json.code}`, json.hostToken];
  await server.call(`${path}/start`, { token, body: {} });
  const room = {
    sent: 0,
    acknowledged: 0,
    send: (to, number) => to.call(`${path}/adjust`, { token, key: `move-${number}`, body: { player: 'p1', by: 1 } }),
    async move(to) {
      const reply = await room.send(to, room.sent++);
      if (reply.status === 200) room.acknowledged++;
      return reply;
    },
    score: async (to) => (await to.call(path, { token })).json.players[0].score,
    /** Every move again, under its first key. */
    repeatAll: (to) => Promise.all(range(room.sent).map(async (number) => (await room.send(to, number)).status)),
  };
  return room;
}
