import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { type LocalOptions, startLocalServer } from '../infra/local/server.ts';
import words from '../shared/messages/en/terminal/serve.ts';

/** The paths are from `dist/cli`, where this file is built to. */
const SITE = fileURLToPath(new URL('../site', import.meta.url));
const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));
const FLAGS = {
  port: { type: 'string', default: '5500' },
  host: { type: 'string' },
  data: { type: 'string', default: '.primetime' },
  dynamodb: { type: 'string' },
} as const;

function serveOptions(args: string[], env: NodeJS.ProcessEnv): Omit<LocalOptions, 'site' | 'log'> {
  const { port, host, data, dynamodb } = parseArgs({ args, options: FLAGS }).values;
  const ownerKey = env.PRIMETIME_OWNER_KEY?.trim() || undefined;
  const rooms = env.PRIMETIME_ROOMS || 'anyone';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(words.badPort({ port }));
  // Node takes an empty host to mean every interface, which is not what an unset shell variable intends.
  if (host === '') throw new Error(words.emptyHost());
  if (data === '') throw new Error(words.emptyData());
  if (dynamodb !== undefined && !(/^https?:\/\//.test(dynamodb) && URL.canParse(dynamodb))) {
    throw new Error(words.badDynamodb({ url: dynamodb }));
  }
  if (rooms !== 'anyone' && rooms !== 'owner') throw new Error(words.badRooms({ rooms }));
  if (ownerKey && !/^[!-~]+$/.test(ownerKey)) throw new Error(words.badOwnerKey());
  return { port: Number(port), host, data: resolve(data), dynamodb, ownerKey, rooms };
}

interface Addresses {
  url: string;
  networkUrl: string | undefined;
  /** Left out when the owner chose the key, so that it stays out of the logs. */
  ownerKey: string | undefined;
}

export function banner({ url, networkUrl, ownerKey }: Addresses): string {
  const page = `${url}/owner`;
  return [
    words.onAir(),
    '',
    words.computer({ url }),
    networkUrl ? words.phones({ url: networkUrl }) : words.noPhones(),
    ownerKey ? words.ownerLink({ url: `${page}#${encodeURIComponent(ownerKey)}` }) : words.ownerPage({ url: page }),
    ...(networkUrl ? ['', ...renderUnicodeCompact(networkUrl, { border: 2 }).split('\n')] : []),
    '',
  ].reduce((text, line) => `${text}\n${line && `  ${line}`}`, '');
}

export async function run(args: string[]): Promise<void> {
  const options = serveOptions(args, process.env);
  const server = await startLocalServer({
    ...options,
    site: SITE,
    worker: WORKER,
    ownsProcess: true,
    log: (line) => console.log(JSON.stringify(line)),
  });
  let stopping = false;
  // Ctrl+C can arrive twice, from the terminal and from npm.
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    server.stop().finally(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // Writing fails once the program that reads the log has exited, and that must not stop the games.
  process.stdout.on('error', () => {});
  console.log(banner({ ...server, ownerKey: options.ownerKey ? undefined : server.ownerKey }));
}
