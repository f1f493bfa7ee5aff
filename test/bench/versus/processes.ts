import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const RIVAL_PACKAGE = resolve('test/bench/versus');
export const DIST = resolve(process.env.PRIMETIME_DIST || 'dist');

function run(command, cwd = '.') {
  if (spawnSync(command, { cwd, shell: true, stdio: [0, 2, 2] }).status !== 0) throw new Error(`"${command}" failed.`);
}

export function prepare() {
  if (!existsSync(join(RIVAL_PACKAGE, 'node_modules', '.package-lock.json'))) {
    run('npm ci --ignore-scripts --no-audit --no-fund', RIVAL_PACKAGE);
  }
  run('node scripts/build.mjs cli');
}

/** A server in a process and a folder of its own. Its log goes to a file, so that the clients need not read it. */
export async function startServer(argumentsFor) {
  const folder = mkdtempSync(join(tmpdir(), 'primetime-versus-'));
  const log = join(folder, 'log');
  const child = spawn(process.execPath, argumentsFor(join(folder, 'data')), {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', openSync(log, 'w'), 'inherit'],
  });
  const exited = once(child, 'exit').then(() => rmSync(folder, { recursive: true, force: true }));
  process.on('exit', () => child.kill());
  const stop = () => {
    child.kill();
    return exited;
  };
  while (child.exitCode === null && child.signalCode === null) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(readFileSync(log, 'utf8'))?.[0];
    if (url) return { url, pid: child.pid, stop };
    await sleep(50);
  }
  throw new Error('A server stopped before it listened.');
}
