import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { LocalOptions } from '../../infra/local/server.ts';

const FLAGS = {
  port: { type: 'string', default: '5500' },
  host: { type: 'string' },
  data: { type: 'string', default: '.primetime' },
  dynamodb: { type: 'string' },
} as const;

export function serveOptions(args: string[], env: NodeJS.ProcessEnv): Omit<LocalOptions, 'site' | 'log'> {
  const { port, host, data, dynamodb } = parseArgs({ args, options: FLAGS }).values;
  const ownerKey = env.PRIMETIME_OWNER_KEY?.trim() || undefined;
  const rooms = env.PRIMETIME_ROOMS || 'anyone';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port takes 0 to 65535, not "${port}".`);
  // Node takes an empty host to mean every interface, which is not what an unset shell variable intends.
  if (host === '') throw new Error('--host needs an address, such as 127.0.0.1.');
  if (data === '') throw new Error('--data needs a folder.');
  if (dynamodb !== undefined && !(/^https?:\/\//.test(dynamodb) && URL.canParse(dynamodb))) {
    throw new Error(`--dynamodb takes a URL such as http://127.0.0.1:8000, not "${dynamodb}".`);
  }
  if (rooms !== 'anyone' && rooms !== 'owner')
    throw new Error(`PRIMETIME_ROOMS is "owner" or "anyone", not "${rooms}".`);
  if (ownerKey && !/^[!-~]+$/.test(ownerKey)) {
    throw new Error('PRIMETIME_OWNER_KEY travels in a header, so it must be ASCII with no spaces.');
  }
  return { port: Number(port), host, data: resolve(data), dynamodb, ownerKey, rooms };
}
