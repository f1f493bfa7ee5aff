import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { LIMITS } from '../shared/core/limits.ts';
import { exportPack } from '../shared/formats/packs/export/export.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../shared/formats/packs/export/formats.ts';
import { importPack } from '../shared/formats/packs/import/import.ts';

const FLAGS = { to: { type: 'string' }, out: { type: 'string' } } as const;
/** No request has to carry the file, so it may be as large as an unpacked workbook. */
const MOST_BYTES = LIMITS.unzippedBytes;

/** Messages quote the file, which must not be able to steer the terminal. */
function printable(message: string): string {
  return message.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ');
}

function formatOf(to: string | undefined, out = ''): ExportFormat {
  const name = (to ?? (extname(out).slice(1) || 'json')).toLowerCase();
  const format = EXPORT_FORMATS.find((known) => known === name);
  if (format) return format;
  const known = EXPORT_FORMATS.join(', ');
  throw new Error(
    to === undefined ? `Say which format ${out} is with --to: ${known}.` : `--to takes ${known}, not "${to}".`,
  );
}

function cannot(action: string): (error: NodeJS.ErrnoException) => never {
  return ({ errno = 0, message }) => {
    throw new Error(`Cannot ${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  };
}

/** By identity rather than by name, which a link would get round. */
async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

function print(body: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    // A reader such as `head` may stop early.
    process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? resolve() : reject(error)));
    process.stdout.write(body, (error) => error || resolve());
  });
}

async function convert(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [{ to, out }, [file, extra]] = [values, positionals];
  if (!file || extra !== undefined) throw new Error('Name one file to convert. Try "primetime convert --help".');
  if (out === '') throw new Error('--out needs the name of a file.');
  const format = formatOf(to, out);
  if (out && (await isSameFile(file, out))) throw new Error(`${out} is the file being read. Give --out another name.`);
  if (!out && format === 'xlsx' && process.stdout.isTTY)
    throw new Error('A workbook is not text. Name a file with --out.');

  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch(cannot(`read ${file}`));
  if (bytes.length > MOST_BYTES) throw new Error(`${file} is larger than ${MOST_BYTES / 2 ** 20} MB. Split it.`);
  const { pack, warnings } = await importPack(bytes, { name: file });
  for (const { line, message } of warnings) console.error(printable(line ? `Line ${line}: ${message}` : message));
  const { body } = await exportPack(pack, format);
  await (out ? writeFile(out, body) : print(body)).catch(cannot(`write ${out ?? 'the output'}`));
}

export async function run(args: string[]): Promise<void> {
  await convert(args).catch((error: Error) => {
    throw new Error(printable(error.message));
  });
}
