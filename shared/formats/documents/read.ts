import words from '../../messages/en/server/formats/documents.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { Reading } from '../common/reading.ts';
import { isFull } from '../common/rows.ts';
import { hasHeadings, readSheets } from '../tables/read.ts';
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
function readTables({ blocks, tables }: Document, options: ImportOptions): Reading | undefined {
  const sheets = tables.filter(({ rows }) => rows.filter(isFull).length > 1);
  if (sheets.length === 0) return undefined;
  const inTables = sheets.flatMap(({ rows }) => rows).reduce((total, { cells }) => total + cells.join('').length, 0);
  const inAll = blocks.reduce((total, { text }) => total + text.length, 0);
  if (inTables * 3 <= inAll) return undefined;
  const reading = readSheets(sheets, options);
  if (blocks.some(({ images }) => images.length > 0)) reading.warnings.push({ message: words.picturesInTable() });
  const isToMatch = blocks.some(({ text, isInTable }) => !isInTable && /^(?:\d+\. )?match\b/i.test(text));
  return { ...reading, doubt: isToMatch ? words.toBeMatched() : reading.doubt };
}

/** The questions of a document, which are written out as a quiz or else are in its tables. */
export function readDocument(document: Document, options: ImportOptions): Reading | undefined {
  const correction = options.columns ?? options.separator ?? options.header;
  const quiz = correction === undefined ? readQuiz(document) : undefined;
  const tables = readTables(document, options);
  // A table whose columns had to be guessed is as likely to be a question's data.
  const found = quiz?.drafts.length ?? 0;
  if (!tables || (found > 0 && (!document.tables.some(hasHeadings) || tables.drafts.length <= found))) return quiz;
  // A board's final question may be written out below its tables.
  const outside = readQuiz({ ...document, blocks: document.blocks.filter(({ isInTable }) => !isInTable) });
  return { ...tables, drafts: [...tables.drafts, ...(outside?.drafts ?? [])] };
}
