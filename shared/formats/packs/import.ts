import { share } from '../../core/lists.ts';
import { say } from '../../messages/message.ts';
import { withoutLastEmptyRows } from '../common/bounds.ts';
import type { Imported, ImportOptions } from '../common/contract.ts';
import type { Reading, TextReader, ZipReader } from '../common/reading.ts';
import { bareText, readDocument } from '../documents/read.ts';
import type { Document } from '../documents/sources/blocks.ts';
import { htmlDocument, isHtml } from '../documents/sources/html.ts';
import { shareOfRows, textDocument, unfenced } from '../documents/sources/text.ts';
import { wordDocument } from '../documents/sources/word.ts';
import { openFile, withEncoding } from '../files/open.ts';
import { refuseZip } from '../files/unread.ts';
import type { Zip } from '../files/zip.ts';
import { readFlashcards } from '../flashcards/read.ts';
import { readGift } from '../gift/read.ts';
import { readJeopardyLabs } from '../jeopardy-labs/read.ts';
import { readJson, readYaml } from '../json/read.ts';
import { readMoodleXml } from '../moodle/read.ts';
import { readQti, readQtiZip } from '../qti/read.ts';
import { sheetsIn } from '../sheets/read.ts';
import { readSiq } from '../siq/read.ts';
import { refuseText } from '../tables/doubts.ts';
import { startsAsOwnCsv } from '../tables/own.ts';
import { readDelimited, readOddlyDelimited, readSheets } from '../tables/read.ts';
import { finish } from './finish.ts';

/** The first reader that recognises the text reads it. */
function firstOf(...readers: TextReader[]): TextReader {
  return (text, options) => {
    for (const reader of readers) {
      const reading = reader(text, options);
      if (reading) return reading;
    }
    return undefined;
  };
}

const readRows = firstOf(readOddlyDelimited, readFlashcards, readDelimited);

/** The text of a document that is no quiz may be in another format. Its markup is never taken for a separator. */
function readAsDocument(document: Document, options: ImportOptions): Reading {
  const reading = readDocument(document, options);
  if (reading) return reading;
  const text = bareText(document);
  return firstOf(readGift, readRows)(text, options) ?? refuseText(text);
}

const readPage: TextReader = (text, options) =>
  isHtml(text) ? readAsDocument(htmlDocument(text), options) : undefined;

const readWritten: TextReader = (text, options) => {
  // Looking for a quiz in a long table would take as long as reading it.
  if (shareOfRows(text) > 0.9 && text.split('\n', 5).length > 4) return readRows(text, options);
  const document = textDocument(text, options.name);
  return document.isMarkedUp
    ? readAsDocument(document, options)
    : (readDocument(document, options) ?? readRows(text, options));
};

/**
 * A written quiz whose questions end in a colon is also YAML, in which every choice would be a right answer.
 * So YAML with no labels gives way to a quiz that says which choice is right.
 */
const readYamlUnlessQuiz: TextReader = (text, options) => {
  const yaml = readYaml(text, options);
  if (!yaml?.guessed) return yaml;
  const areNumbered = share(yaml.drafts, (draft) => /^\d+[.)] /.test(draft.text ?? '')) > 0.5;
  const quiz = readDocument(textDocument(text.slice(0, 50_000), options.name), {});
  if (!quiz) return yaml;
  // In a long list, an answer may have a star by chance.
  const marked = quiz.drafts.filter(({ choices }) => choices).length;
  return areNumbered || marked > (quiz.drafts.length + quiz.warnings.length) / 10 ? undefined : yaml;
};

/** The formats that are hardest to mistake come first. */
const readAnyText = firstOf(
  readJson,
  readQti,
  readJeopardyLabs,
  readMoodleXml,
  readPage,
  readGift,
  readYamlUnlessQuiz,
  readWritten,
);

const readWord: ZipReader = async (zip, options) => {
  const document = await wordDocument(zip, options.withPictures ?? false);
  return document && readAsDocument(document, options);
};

const readSpreadsheet: ZipReader = async (zip, options) => {
  const sheets = await sheetsIn(zip);
  return sheets && readSheets(sheets, options);
};

/** Each knows its own kind of zip by the entries that it holds. */
const ZIP_READERS: ZipReader[] = [readSpreadsheet, readWord, readSiq, readQtiZip];

async function readZip(zip: Zip, options: ImportOptions): Promise<Reading> {
  for (const reader of ZIP_READERS) {
    const reading = await reader(zip, options);
    if (reading) return reading;
  }
  return refuseZip(zip);
}

function readText(text: string, options: ImportOptions): Reading {
  const content = withoutLastEmptyRows(text);
  // Our own CSV goes straight to the table reader, since its cells may hold text that looks like another format.
  const reading = startsAsOwnCsv(content) ? readDelimited(content, options) : readAnyText(unfenced(content), options);
  return reading ?? refuseText(content);
}

/** The questions in a file of any supported format, which is told by its content. */
export async function importPack(bytes: Uint8Array, options: ImportOptions = {}): Promise<Imported> {
  const file = await openFile(bytes, options.encoding);
  return withEncoding(file, async () => {
    const imported = finish(file.zip ? await readZip(file.zip, options) : readText(file.text, options), options);
    if (file.guess) imported.warnings.unshift({ message: say(file.guess), code: 'guessed_encoding' });
    return imported;
  });
}
