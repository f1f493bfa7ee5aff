import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import { readAiken } from '../aiken/read.ts';
import type { Imported, ImportOptions } from '../common/contract.ts';
import type { Reading, TextReader } from '../common/reading.ts';
import { openFile } from '../files/open.ts';
import { readFlashcards } from '../flashcards/read.ts';
import { readGift } from '../gift/read.ts';
import { readJson } from '../json/read.ts';
import { readLabelledLines } from '../labelled-lines/read.ts';
import { readMoodleXml } from '../moodle/read.ts';
import { startsAsOwnCsv } from '../tables/own.ts';
import { readDelimited, readOddlyDelimited, readSheets } from '../tables/read.ts';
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

async function read(bytes: Uint8Array, options: ImportOptions): Promise<Reading> {
  const content = await openFile(bytes);
  if (typeof content !== 'string') return readSheets(content, options);
  // Our own CSV goes straight to the table reader, since its cells may hold text that looks like another format.
  for (const reader of startsAsOwnCsv(content) ? [readDelimited] : TEXT_READERS) {
    const reading = reader(content, options);
    if (reading) return reading;
  }
  return refuse('invalid_file', words.noQuestions());
}

/** The questions in a file of any supported format, which is told by its content. */
export async function importPack(bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  return finish(await read(bytes, options), options);
}
