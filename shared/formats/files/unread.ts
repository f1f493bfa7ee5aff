// The kinds of file that are not read. Each is refused by its name, with what to do instead.
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/opening.ts';
import type { Message } from '../../messages/message.ts';
import type { Zip } from './zip.ts';

type Kinds<Sign> = [sign: Sign, why: () => Message][];

const OLD_OFFICE = '\xd0\xcf\x11\xe0';

const BY_START: Kinds<string> = [
  [OLD_OFFICE, words.office],
  ['%PDF', words.pdf],
  ['{\\rtf', words.rtf],
  ['\x89PNG', words.picture],
  ['\xff\xd8\xff', words.picture],
  ['GIF8', words.picture],
  ['\x1f\x8b', words.compressed],
  ['Rar!\x1a', words.compressed],
  ['7z\xbc\xaf', words.compressed],
];

/** An old Office file is a small disk, and so is a new one with a password. Its main stream's name tells its kind. */
const BY_STREAM: Kinds<string> = [
  ['EncryptedPackage', words.locked],
  ['PowerPoint Document', words.ppt],
  ['WordDocument', words.doc],
  ['Workbook', words.xls],
];

const BY_ENTRY: Kinds<RegExp> = [
  [/^word\//, words.docx],
  [/^ppt\//, words.pptx],
  [/^xl\/workbook\.bin$/, words.xlsb],
  [/\.iwa$/, words.iWork],
  [/^collection\.anki2/, words.apkg],
  [/^h5p\.json$/, words.h5p],
];

const BY_MEDIA_TYPE: Kinds<string> = [
  ['opendocument.text', words.odt],
  ['opendocument.presentation', words.odp],
];

/** Refuses a file whose first bytes show that it holds no text. */
export function refuseIfBinary(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('latin1', 0, 8);
  // Node's own search for UTF-16 text never ends in a buffer that starts at an odd address, so bytes are searched for.
  const hasStream = (name: string): boolean => file.includes(Buffer.from(`${name}\0`, 'utf16le'));
  const stream = start.startsWith(OLD_OFFICE) && BY_STREAM.find(([name]) => hasStream(name));
  const [, why] = stream || (BY_START.find(([magic]) => start.startsWith(magic)) ?? []);
  if (why) refuse('invalid_file', why());
}

/** What an OpenDocument file says that it is. */
export async function mediaTypeOf(zip: Zip): Promise<string> {
  return (zip.sizes.get('mimetype') ?? Infinity) < 200 ? zip.text('mimetype') : '';
}

/** Refuses a zip that no reader took. */
export async function refuseZip(zip: Zip): Promise<never> {
  const type = await mediaTypeOf(zip);
  const [, why = words.zip] =
    BY_MEDIA_TYPE.find(([part]) => type.includes(part)) ?? BY_ENTRY.find(([entry]) => zip.find(entry)[0]) ?? [];
  return refuse('invalid_file', why());
}
