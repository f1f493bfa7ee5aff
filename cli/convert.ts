import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { faultOf, WITHOUT_ZOD_WORDS } from '../shared/core/faults.ts';
import { LIMITS } from '../shared/core/limits.ts';
import { at } from '../shared/core/lists.ts';
import { Refusal } from '../shared/core/problem.ts';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ImportOptions,
  importOptionsSchema,
  unsureSchema,
} from '../shared/formats/common/contract.ts';
import { exportPack } from '../shared/formats/packs/export.ts';
import { importPack } from '../shared/formats/packs/import.ts';
import words from '../shared/messages/en/terminal/convert.ts';
import { listOf } from '../shared/messages/lists.ts';

const TEXT = { type: 'string' } as const;
const FLAGS = {
  to: TEXT,
  out: TEXT,
  encoding: TEXT,
  columns: TEXT,
  header: TEXT,
  separator: TEXT,
  swap: { type: 'boolean' },
} as const;
/** The file is not uploaded, so the limit on a request does not apply. That on an unzipped workbook does. */
const MOST_BYTES = LIMITS.unzippedBytes;

/** Messages quote the file, which must not be able to send control characters to the terminal. */
function printable(message: string): string {
  return message.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ');
}

function formatOf(to: string | undefined, out = ''): ExportFormat {
  const name = (to ?? (extname(out).slice(1) || 'json')).toLowerCase();
  const format = EXPORT_FORMATS.find((known) => known === name);
  if (format) return format;
  const formats = listOf(EXPORT_FORMATS);
  throw new Error(
    to === undefined ? words.unknownExtension({ file: out, formats }) : words.unknownFormat({ formats, format: to }),
  );
}

function optionsOf(flags: object): ImportOptions {
  const { data, error } = importOptionsSchema.safeParse(flags, WITHOUT_ZOD_WORDS);
  if (!error) return data;
  const issue = at(error.issues, 0);
  throw new Error(words.badFlag({ flag: String(issue.path[0]), fault: faultOf(issue) }));
}

/** Where the site would open its column picker, the refusal ends with the flag that does the same. */
function withGuess(error: Error): never {
  const columns = error instanceof Refusal ? unsureSchema.safeParse(error.extras).data?.table?.columns : undefined;
  if (!columns?.[1]) throw error;
  throw new Error(words.guessed({ refusal: error.message, columns: columns.map(({ role }) => role).join(',') }));
}

function systemCause({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Compares the files themselves and not their names, since a link gives one file a second name. */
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
  const [{ to, out, swap, ...flags }, [file, extra]] = [values, positionals];
  if (!file || extra !== undefined) throw new Error(words.oneFile());
  if (out === '') throw new Error(words.emptyOut());
  const format = formatOf(to, out);
  const options = { ...optionsOf(flags), name: file, swap };
  if (out && (await isSameFile(file, out))) throw new Error(words.sameFile({ file: out }));
  if (!out && format === 'xlsx' && process.stdout.isTTY) throw new Error(words.notText());

  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch((error) => {
    throw new Error(words.cannotRead({ file, cause: systemCause(error) }));
  });
  if (bytes.length > MOST_BYTES) throw new Error(words.tooLarge({ file, megabytes: MOST_BYTES / 2 ** 20 }));
  const { pack, warnings } = await importPack(bytes, options).catch(withGuess);
  for (const { line, message } of warnings)
    console.error(printable(line ? words.warningAt({ line, warning: message }) : message));
  const { body } = await exportPack(pack, format);
  await (out ? writeFile(out, body) : print(body)).catch((error) => {
    const cause = systemCause(error);
    throw new Error(out ? words.cannotWrite({ file: out, cause }) : words.cannotPrint({ cause }));
  });
}

export async function run(args: string[]): Promise<void> {
  await convert(args).catch((error: Error) => {
    throw new Error(printable(error.message));
  });
}
