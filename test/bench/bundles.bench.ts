import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { LAMBDAS } from '../../shared/core/action.ts';
import { median } from './measure.ts';
import { printTable } from './table.ts';

const RUNS = 15;
const TARGET_MS = 150;
const GAME_FUNCTIONS = ['answer', 'draw-card', 'spin', 'tree-guess', 'wager'];
/** Importing makes the SDK's clients and calls nothing. Should that change, they are aimed at this machine. */
const LOOPBACK = 'http://127.0.0.1:0';
const ENVIRONMENT = {
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_ENDPOINT_URL: LOOPBACK,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  TABLE_NAME: 'primetime',
  MEDIA_BUCKET: 'media',
  OWNER_KEY_HASH: 'none',
  ROOMS: 'anyone',
  SOCKET_URL: LOOPBACK,
  CONNECTIONS_URL: LOOPBACK,
  AUDIENCE_PUSHER: 'socket',
};
const PROBE = `
  const [began, used] = [performance.now(), process.cpuUsage()];
  const { handler } = await import(process.argv[1]);
  const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(used)];
  if (typeof handler !== 'function') throw new Error('The bundle has no handler.');
  console.log(JSON.stringify({ ms, cpu: (user + system) / 1000 }));`;

function importCold(folder) {
  const args = ['--input-type=module', '--eval', PROBE, pathToFileURL(join(folder, 'index.mjs')).href];
  return JSON.parse(execFileSync(process.execPath, args, { env: ENVIRONMENT, encoding: 'utf8' }));
}

execFileSync(process.execPath, ['scripts/build.mjs', 'lambdas'], { stdio: 'inherit' });
const dist = resolve(process.env.PRIMETIME_DIST || 'dist');
// The folders also hold what is left of the build before.
const built = JSON.parse(readFileSync(join(dist, '.build', 'lambdas.json'), 'utf8')).files;
const bundles = LAMBDAS.map((name) => ({ name, folder: join(dist, 'lambdas', name), runs: [] }));
// Interleaved, so that a busy moment falls on all of them alike.
for (let run = 0; run < RUNS; run++) for (const { folder, runs } of bundles) runs.push(importCold(folder));

printTable(
  bundles.map(({ name, runs }) => {
    const files = built.filter((file) => file.startsWith(`${name}/`));
    const code = Buffer.concat(files.map((file) => readFileSync(join(dist, 'lambdas', file))));
    const ms = Math.round(median(runs.map((run) => run.ms)));
    const verdict = ms <= TARGET_MS ? 'met' : `missed by ${ms - TARGET_MS} ms`;
    return {
      Lambda: `\`${name}\``,
      Bundle: `${(code.length / 1e6).toFixed(2)} MB`,
      Gzipped: `${Math.round(gzipSync(code).length / 1000)} kB`,
      'Cold import': `${ms} ms`,
      'Its CPU time': `${Math.round(median(runs.map((run) => run.cpu)))} ms`,
      [`At most ${TARGET_MS} ms`]: GAME_FUNCTIONS.includes(name) ? verdict : '',
    };
  }),
);
