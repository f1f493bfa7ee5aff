import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/files.ts';
import { say } from '../../messages/message.ts';
import { readAiken } from '../aiken/read.ts';
import type { Imported, ImportOptions } from '../common/contract.ts';
import type { Reading, TextReader, ZipReader } from '../common/reading.ts';
import { openFile, withEncoding } from '../files/open.ts';
import { refuseZip } from '../files/unread.ts';
import type { Zip } from '../files/zip.ts';
import { readFlashcards } from '../flashcards/read.ts';
import { readGift } from '../gift/read.ts';
import { readJeopardyLabs } from '../jeopardy-labs/read.ts';
import { readJson } from '../json/read.ts';
import { readLabelledLines } from '../labelled-lines/read.ts';
import { readMoodleXml } from '../moodle/read.ts';
import { readQti, readQtiZip } from '../qti/read.ts';
import { sheetsIn } from '../sheets/read.ts';
import { readSiq } from '../siq/read.ts';
import { startsAsOwnCsv } from '../tables/own.ts';
import { readDelimited, readOddlyDelimited, readSheets } from '../tables/read.ts';
import { finish } from './finish.ts';

/** The first reader that recognises the text reads it, so the formats that are hardest to mistake come first. */
const TEXT_READERS: TextReader[] = [
  readJson,
  readQti,
  readJeopardyLabs,
  readMoodleXml,
  readGift,
  readAiken,
  readLabelledLines,
  readOddlyDelimited,
  readFlashcards,
  readDelimited,
];

const readSpreadsheet: ZipReader = async (zip, options) => {
  const sheets = await sheetsIn(zip);
  return sheets && readSheets(sheets, options);
};

/** Each knows its own kind of zip by the entries that it holds. */
const ZIP_READERS: ZipReader[] = [readSpreadsheet, readSiq, readQtiZip];

async function readZip(zip: Zip, options: ImportOptions): Promise<Reading> {
  for (const reader of ZIP_READERS) {
    const reading = await reader(zip, options);
    if (reading) return reading;
  }
  return refuseZip(zip);
}

function readText(content: string, options: ImportOptions): Reading {
  // Our own CSV goes straight to the table reader, since its cells may hold text that looks like another format.
  for (const reader of startsAsOwnCsv(content) ? [readDelimited] : TEXT_READERS) {
    const reading = reader(content, options);
    if (reading) return reading;
  }
  return refuse('invalid_file', words.noQuestions());
}

/** The questions in a file of any supported format, which is told by its content. */
export async function importPack(bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  const file = await openFile(bytes, options.encoding);
  return withEncoding(file, async () => {
    const imported = finish(file.zip ? await readZip(file.zip, options) : readText(file.text, options), options);
    return file.guess ? { ...imported, warnings: [{ message: say(file.guess) }, ...imported.warnings] } : imported;
  });
}
