import { parseArgs } from 'node:util';
import { originOf, ownerKeyIn, print, signIn } from '../remote.ts';
import { saveSite } from './save.ts';

export async function run(args: string[]): Promise<void> {
  const dated = `primetime-${new Date().toISOString().slice(0, 10)}.zip`;
  const [url, file = dated, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!url || !file || extra.length > 0) throw new Error('Usage: primetime backup URL [FILE]');
  await saveSite(await signIn(originOf(url), ownerKeyIn(process.env)), file, print);
}
