import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {{file: string, folder: string, env: NodeJS.ProcessEnv}} Setting */

const HOST = '127.0.0.1';
const FIRST_PORT = 5620;
const LAST_PORT = 5649;
const START_MS = 120_000;
const GRACE_MS = 5000;

/** @type {Map<import('node:child_process').ChildProcess, Promise<number | null>>} */
const running = new Map();

/**
 * Starts a process that `stopAll` will end.
 * @param {string} file @param {string[]} args @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<number | null>} its exit code, or null if it was stopped or never started
 */
export function launch(file, args, options) {
  const child = spawn(file, args, options);
  /** @type {Promise<number | null>} */
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', () => resolve(null)));
  running.set(child, ended);
  return ended.finally(() => running.delete(child));
}

/** @returns {Promise<unknown>} */
export function stopAll() {
  return Promise.all(
    [...running].map(async ([child, ended]) => {
      child.kill();
      const impatience = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
      await ended;
      clearTimeout(impatience);
    }),
  );
}

/** @param {number} port @returns {Promise<boolean>} */
function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, HOST, () => probe.close(() => resolve(true)));
  });
}

/** @param {number} count @returns {Promise<number[]>} */
async function freePorts(count) {
  const ports = [];
  for (let port = FIRST_PORT; port <= LAST_PORT; port++) {
    if (await isFree(port)) ports.push(port);
    if (ports.length === count) return ports;
  }
  throw new Error(`It needs ${count} free ports from ${FIRST_PORT} to ${LAST_PORT}.`);
}

/** @param {Setting} setting @param {string[]} args @param {string} url answers once it is ready */
async function serve({ file, folder, env }, args, url) {
  const logFile = join(folder, 'server.log');
  const log = openSync(logFile, 'w');
  let alive = true;
  launch(file, args, { cwd: folder, env, stdio: ['ignore', log, log] }).then(() => {
    alive = false;
  });
  closeSync(log);
  for (const deadline = Date.now() + START_MS; alive && Date.now() < deadline; await sleep(200)) {
    const reply = await fetch(url, { signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
    await reply?.body?.cancel();
    if (reply?.ok) return;
  }
  throw new Error(`${file} did not start. Its log ends:\n${readFileSync(logFile, 'utf8').slice(-2000)}`);
}

/** @param {Setting} setting @returns {Promise<NodeJS.ProcessEnv>} */
export async function startMoto(setting) {
  const [port] = await freePorts(1);
  const url = `http://${HOST}:${port}`;
  // The CDK's bootstrap stack attaches AWS's own policies.
  const env = { ...setting.env, MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' };
  await serve({ ...setting, env }, ['--host', HOST, '--port', String(port)], `${url}/moto-api/`);
  return { REHEARSAL_MOTO: url };
}

/** @param {Setting} setting @returns {Promise<NodeJS.ProcessEnv>} */
export async function startSeaweed(setting) {
  const { folder, env } = setting;
  // Without an identity SeaweedFS would accept any signature, and the tests of signed uploads would prove nothing.
  const credentials = [{ accessKey: env.AWS_ACCESS_KEY_ID, secretKey: env.AWS_SECRET_ACCESS_KEY }];
  const identities = [{ name: 'rehearsal', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(listeners.length);
  const options = {
    ...Object.fromEntries(listeners.map((name, index) => [name, ports[index]])),
    ip: HOST,
    'ip.bind': HOST,
    dir: folder,
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 256,
    'volume.max': 32,
    'volume.preStopSeconds': 0,
    'filer.localSocket': 'filer.sock',
    s3: true,
    's3.config': 's3.json',
    's3.localSocket': 's3.sock',
    's3.port.iceberg': 0,
  };
  const url = `http://${HOST}:${ports[0]}`;
  await serve(setting, ['server', ...Object.entries(options).map(([name, to]) => `-${name}=${to}`)], `${url}/status`);
  return { REHEARSAL_S3: url };
}
