import { parseArgs } from 'node:util';
import { counted, originOf, ownerKeyIn, print } from '../remote.ts';
import { checkSite } from './checkup.ts';

export async function run(args: string[]): Promise<void> {
  const [url, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!url || extra.length > 0) throw new Error('Usage: primetime check URL');
  const origin = originOf(url);
  const failures = await checkSite({ origin, ownerKey: ownerKeyIn(process.env), say: print });
  if (failures > 0) throw new Error(`${counted(failures, 'check')} of ${origin} failed.`);
  print(`${origin} is ready to play.`);
}
