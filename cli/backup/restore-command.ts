import { parseArgs } from 'node:util';
import { originOf, ownerKeyIn, print, signIn } from '../remote.ts';
import { restoreSite } from './restore.ts';

const FLAGS = { copies: { type: 'boolean', default: false } } as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [url, file, ...extra] = positionals;
  if (!url || !file || extra.length > 0) throw new Error('Usage: primetime restore URL FILE [--copies]');
  await restoreSite(await signIn(originOf(url), ownerKeyIn(process.env)), file, print, values);
}
