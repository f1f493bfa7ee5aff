import Papa from 'papaparse';
import { LIMITS } from '../../core/limits.ts';
import { best, sum } from '../../core/lists.ts';
import { Refusal, refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/matrices.ts';
import { withoutLastEmptyRows } from '../common/bounds.ts';
import type { Row, Sheet } from '../common/reading.ts';
import { filled, widthOf } from '../common/rows.ts';
import type { Opened } from '../files/open.ts';
import { refuseZip } from '../files/unread.ts';
import type { Zip } from '../files/zip.ts';
import { sheetsIn } from '../sheets/read.ts';
import { isRating } from './cells.ts';

// Finds the rows of a matrix in a file. A quiz's tables are read elsewhere, and are never this wide.

const SEPARATORS = [',', ';', '\t', '|'];
/** Room for titles, notes and empty columns around the largest matrix. */
const SLACK = 100;
const SAMPLE_LETTERS = 300_000;

export function refuseTooMany(what: 'things' | 'questions'): never {
  const most = what === 'things' ? LIMITS.matrixThings : LIMITS.matrixQuestions;
  return refuse('too_large', words.tooMany({ what, most }));
}

function ratingsIn(rows: string[][]): number {
  return sum(rows.map((cells) => cells.slice(0, LIMITS.matrixQuestions).filter(isRating).length));
}

/** Whichever finds the most ratings in the first lines or, where there are none, the most cells. */
function separatorIn(text: string): string {
  const sample = text.slice(0, SAMPLE_LETTERS);
  const tried = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SLACK });
    return { delimiter, data };
  });
  const rated = best(tried, ({ data }) => ratingsIn(data));
  return best(rated, ({ data }) => data.flat().length)[0]?.delimiter ?? ',';
}

function rowsOfText(text: string): Row[] {
  const rows: Row[] = [];
  let line = 0;
  function step({ data: cells, errors }: Papa.ParseStepResult<string[]>): void {
    line++;
    if (errors.length > 0) refuse('invalid_file', words.strayQuote({ row: line }));
    if (widthOf({ cells }) > LIMITS.matrixQuestions + SLACK) refuseTooMany('questions');
    if (filled(cells).length > 0 && rows.push({ line, cells }) > LIMITS.matrixThings + SLACK) refuseTooMany('things');
  }
  Papa.parse(withoutLastEmptyRows(text), { delimiter: separatorIn(text), newline: '\n', fastMode: false, step });
  return rows;
}

async function workbookIn(zip: Zip): Promise<Sheet[]> {
  try {
    return (await sheetsIn(zip, LIMITS.matrixQuestions + SLACK)) ?? (await refuseZip(zip));
  } catch (error) {
    // The workbook's reader words its limits for a pack.
    if (error instanceof Refusal && error.code === 'too_large') refuse('too_large', words.largeWorkbook());
    throw error;
  }
}

/** A text file's rows as one sheet, or a workbook's sheets, of which the one with the most ratings is first. */
export async function sheetsOf(file: Opened): Promise<Sheet[]> {
  if (!file.zip) return [{ name: '', rows: rowsOfText(file.text) }];
  const sheets = (await workbookIn(file.zip)).filter(({ rows }) => rows.length > 0);
  const scored = sheets.map((sheet) => ({
    sheet,
    score: ratingsIn(sheet.rows.slice(0, SLACK).map(({ cells }) => cells)),
  }));
  return scored.sort((one, other) => other.score - one.score).map(({ sheet }) => sheet);
}
