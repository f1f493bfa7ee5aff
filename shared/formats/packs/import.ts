import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import { readAiken } from '../aiken/read.ts';
import type { Imported, ImportOptions } from '../common/contract.ts';
import { decodeText } from '../common/decode.ts';
import type { Reading, TextReader } from '../common/reading.ts';
import { readFlashcards } from '../flashcards/read.ts';
import { readGift } from '../gift/read.ts';
import { readJson } from '../json/read.ts';
import { readLabelledLines } from '../labelled-lines/read.ts';
import { readMoodleXml } from '../moodle/read.ts';
import { startsAsOwnCsv } from '../tables/own.ts';
import { readDelimited, readOddlyDelimited, readSheets } from '../tables/read.ts';
import { readWorkbook } from '../xlsx/read.ts';
import { finish } from './finish.ts';

/** The first reader that recognises the text reads it, so the formats that are hardest to mistake come first. */
const TEXT_READERS: TextReader[] = [
  readJson,
  readMoodleXml,
  readGift,
  readAiken,
  readLabelledLines,
  readOddlyDelimited,
  readFlashcards,
  readDelimited,
];

/** Files that hold no text we can read, by their first bytes. */
const OTHER_FILES: [start: string, kind: string][] = [
  ['\xd0\xcf\x11\xe0', 'office'],
  ['%PDF', 'pdf'],
  ['{\\rtf', 'richText'],
  ['\x89PNG', 'picture'],
  ['\xff\xd8\xff', 'picture'],
  ['GIF8', 'picture'],
  ['\x1f\x8b', 'compressed'],
];

async function read(bytes: Uint8Array, options: ImportOptions): Promise<Reading> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return readSheets(await readWorkbook(bytes), options);
  const other = OTHER_FILES.find(([magic]) => start.startsWith(magic));
  if (other) refuse('invalid_file', words.otherFile({ kind: other[1] }));
  const text = await decodeText(bytes);
  if (text.trim() === '') refuse('invalid_file', words.empty());
  const head = text.slice(0, 2000);
  if (head.replace(/[^\p{Cc}]|\s/gu, '').length > head.length / 10) refuse('invalid_file', words.notText());
  // Our own CSV goes straight to the table reader, since its cells may hold text that looks like another format.
  for (const reader of startsAsOwnCsv(text) ? [readDelimited] : TEXT_READERS) {
    const reading = reader(text, options);
    if (reading) return reading;
  }
  return refuse('invalid_file', words.noQuestions());
}

/** The questions in a file of any supported format, which is told by its content. */
export async function importPack(bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  return finish(await read(bytes, options), options);
}
