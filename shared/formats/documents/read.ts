import words from '../../messages/en/server/formats/documents.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { Reading } from '../common/reading.ts';
import { isFull } from '../common/rows.ts';
import { readSheets } from '../tables/read.ts';
import { readQuiz } from './quiz/read.ts';
import type { Document } from './sources/blocks.ts';

/** The text of a document without its markup and its headings, with each line where it was in the file. */
export function bareText({ blocks }: Document): string {
  const lines: string[] = [];
  for (const { line, text, heading, isCode } of blocks) {
    while (lines.length + 1 < (line ?? 0)) lines.push('');
    if (!heading || isCode) lines.push(text.replace(/^[-*•] +/, ''));
  }
  return lines.join('\n');
}

/** Tables that are most of a document. Others only lay out a few choices, or hold the key. */
function readTables(document: Document, options: ImportOptions): Reading | undefined {
  const { blocks, tables } = document;
  const sheets = tables.filter(({ rows }) => rows.filter(isFull).length > 1);
  const inTables = sheets.flatMap(({ rows }) => rows).reduce((total, { cells }) => total + cells.join('').length, 0);
  const inAll = blocks.reduce((total, { text }) => total + text.length, 0);
  if (inTables * 3 <= inAll) return undefined;
  const reading = readSheets(sheets, options);
  if (blocks.some(({ images }) => images.length > 0)) reading.warnings.push({ message: words.picturesInTable() });
  const outside = blocks.filter(({ isInTable }) => !isInTable);
  const isToMatch = outside.some(({ text }) => /^(?:\d+\. )?match\b/i.test(text));
  // A board's final question may be written out below its tables.
  const drafts = [...reading.drafts, ...(readQuiz({ ...document, blocks: outside })?.drafts ?? [])];
  return { ...reading, drafts, doubt: isToMatch ? words.toBeMatched() : reading.doubt };
}

/** The questions of a document, which are written out as a quiz or else are in its tables. */
export function readDocument(document: Document, options: ImportOptions): Reading | undefined {
  const correction = options.columns ?? options.separator ?? options.header;
  const quiz = correction === undefined ? readQuiz(document) : undefined;
  const tables = readTables(document, options);
  const isTableBetter =
    tables && (tables.table?.header ? tables.drafts.length > (quiz?.drafts.length ?? 0) : !quiz?.drafts.length);
  return isTableBetter ? tables : quiz;
}
