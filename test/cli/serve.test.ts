import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { banner } from '../../cli/serve.ts';
import { version } from '../../package.json';
import { Client } from '../../shared/api/client.ts';
import { built } from '../support/build.ts';

const SERVE = ['serve', '--host', '127.0.0.1', '--port', '0'];
const scratch = mkdtempSync(join(tmpdir(), 'primetime-'));
let main: string;

beforeAll(async () => {
  await built('site');
  main = join(await built('cli'), 'main.js');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

function launch(args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  const unset = { PRIMETIME_OWNER_KEY: '', PRIMETIME_ROOMS: '' };
  const child = spawn(process.execPath, [main, ...args], { cwd: scratch, env: { ...process.env, ...unset, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

async function run(args: string[], env?: NodeJS.ProcessEnv): Promise<{ code: number; out: string; error: string }> {
  const child = launch(args, env);
  const read = (name: 'stdout' | 'stderr'): Promise<string> => text(child[name] as NodeJS.ReadableStream);
  const [out, error, [code]] = await Promise.all([read('stdout'), read('stderr'), once(child, 'exit')]);
  return { code, out, error };
}

interface Running {
  child: ChildProcess;
  url: string;
  key: string | undefined;
  output(): string;
}

async function serve(args: string[], env?: NodeJS.ProcessEnv): Promise<Running> {
  const child = launch([...SERVE, ...args], env);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => {
      output += chunk;
    });
  }
  await expect.poll(() => output).toMatch(/\/owner.*\n/);
  const [, url = '', key] = /(http:\S+)\/owner(?:#(\S+))?/.exec(output) ?? [];
  return { child, url, key, output: () => output };
}

function oneLine(words: string): unknown {
  return { code: 1, out: '', error: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)) };
}

test('--help and --version', async () => {
  expect(await run(['--version'])).toEqual({ code: 0, out: `${version}\n`, error: '' });
  expect((await run(['--help'])).out).toContain('serve');
  expect((await run(['serve', '--help'])).out).toContain('--dynamodb');
});

test.each([
  [['dance'], {}, 'no command "dance"'],
  [[...SERVE, '--prot', '1'], {}, '--prot'],
  [[...SERVE, '--port', '70000'], {}, '--port takes'],
  [[...SERVE, '--dynamodb', 'localhost:8000'], {}, '--dynamodb takes'],
  [SERVE, { PRIMETIME_ROOMS: 'onwer' }, 'PRIMETIME_ROOMS'],
])('%j with %j is refused in one line', async (args, env, words) => {
  expect(await run(args, env)).toEqual(oneLine(words));
});

test('a port or a data folder in use gets one line, and the first server carries on', async () => {
  const { url } = await serve(['--data', 'taken']);
  const { port } = new URL(url);
  expect(await run([...SERVE, '--data', 'taken'])).toEqual(oneLine('data folder .*taken is in use'));
  expect(await run([...SERVE, '--data', 'free', '--port', port])).toEqual(oneLine(`Port ${port} is in use`));
  expect(await new Client({ url }).createRoom({ game: 'wheel' })).toHaveProperty('code');
});

test('rooms and the owner key outlive a kill', async () => {
  const first = await serve([], { PRIMETIME_ROOMS: 'owner' });
  const { code } = await new Client(first).createRoom({ game: 'wheel' }, first.key);
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const second = await serve([]);
  expect(second.key).toBe(first.key);
  expect(await new Client(second).view(code)).toMatchObject({ code });
  if (process.platform === 'win32') return;
  expect(statSync(join(scratch, '.primetime', 'owner-key')).mode & 0o777).toBe(0o600);
  second.child.kill('SIGTERM');
  expect(await once(second.child, 'exit')).toEqual([0, null]);
});

test('requests are logged as JSON, and a key from the environment is used but never printed', async () => {
  const server = await serve(['--data', 'keyed'], { PRIMETIME_OWNER_KEY: 'my-own-key', PRIMETIME_ROOMS: 'owner' });
  await new Client(server).createRoom({ game: 'wheel' }, 'my-own-key');
  await expect.poll(() => JSON.parse(/^\{.*/m.exec(server.output())?.[0] ?? '{}')).toMatchObject({ status: 201 });
  expect(server.output()).not.toContain('my-own-key');
});

test('the banner has a QR code only when phones can join', () => {
  const local = { url: 'http://localhost:5500', ownerKey: 'key' };
  expect(banner({ ...local, networkUrl: 'http://192.168.1.20:5500' })).toMatch(/192\.168\.1\.20:5500.*█/s);
  expect(banner({ ...local, networkUrl: undefined })).not.toContain('█');
});
