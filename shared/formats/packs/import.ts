import { refuse } from '../../core/problem.ts';
import { decodeText } from '../common/decode.ts';
import { readAiken } from '../aiken/read.ts';
import type { Imported, ImportOptions } from '../common/contract.ts';
import { readDelimited, readOddlyDelimited } from '../tables/delimited.ts';
import { finish } from './finish.ts';
import { readFlashcards } from '../flashcards/read.ts';
import { readGift } from '../gift/read.ts';
import { readJson } from '../json/read.ts';
import { readLabelledLines } from '../labelled-lines/read.ts';
import { readMoodleXml } from '../moodle/read.ts';
import { startsAsOwnCsv } from '../tables/own.ts';
import type { Reading, TextReader } from '../common/reading.ts';
import { readSheets } from '../tables/read.ts';
import { readWorkbook } from '../xlsx/read.ts';

/** From the formats that are hardest to mistake. */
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

const SAVE_AGAIN = 'Save the questions as xlsx or CSV, or copy the cells and paste them.';
const OTHER_FILES: [start: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old or password-protected Office file'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'a rich text document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF8', 'a picture'],
  ['\x1f\x8b', 'a compressed file'],
];

async function read(bytes: Uint8Array, options: ImportOptions): Promise<Reading> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return readSheets(await readWorkbook(bytes), options);
  const other = OTHER_FILES.find(([magic]) => start.startsWith(magic));
  if (other) refuse('invalid_file', `That is ${other[1]}. ${SAVE_AGAIN}`);
  const text = decodeText(bytes);
  if (text.trim() === '') refuse('invalid_file', 'The file is empty.');
  const head = text.slice(0, 2000);
  if (head.replace(/[^\p{Cc}]|\s/gu, '').length > head.length / 10)
    refuse('invalid_file', `That is not text. ${SAVE_AGAIN}`);
  // A cell of our own export may hold text in any other format.
  for (const reader of startsAsOwnCsv(text) ? [readDelimited] : TEXT_READERS) {
    const reading = reader(text, options);
    if (reading) return reading;
  }
  return refuse('invalid_file', 'No questions were found. Put a question and its answer on each line, in two columns.');
}

/** The questions in a file of any supported format, which is told by its content. */
export async function importPack(bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  return finish(await read(bytes, options), options);
}
