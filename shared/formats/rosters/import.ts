import { LIMITS } from '../../core/limits.ts';
import { isSame, share } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/formats/rosters.ts';
import { someOf } from '../../messages/lists.ts';
import { type Message, say } from '../../messages/message.ts';
import type { Row, Sheet } from '../common/reading.ts';
import { cellAt, excerpt, filled, folded, isFull } from '../common/rows.ts';
import { type Opened, openFile, withEncoding } from '../files/open.ts';
import { refuseZip } from '../files/unread.ts';
import { sheetsIn } from '../sheets/read.ts';
import { findHeader, type Layout, layOut } from './columns.ts';
import type { Roster } from './contract.ts';
import { bare, type Name } from './names.ts';
import { rowsOf } from './rows.ts';

/** A longer list is refused unread. A pupil may take several lines and many columns, in a school's whole record. */
const MOST_LINES = 10 * LIMITS.pupils;
const MOST_LETTERS = 2000 * LIMITS.pupils;

/** What a title or a footer says, and a name does not. */
const CAPTION =
  /:|^total|\b(?:class|list|register|roster|year|grade|period|term|school|pupils|students|printed|exported|generated|points)\b/;

interface Reading {
  names: Name[];
  notes: Message[];
}

function refuseLong(): never {
  return refuse('too_large', words.tooMany({ most: LIMITS.pupils }));
}

function rowsOfText(text: string): Row[] {
  const all = text.split('\n');
  // A spreadsheet may save thousands of empty rows after the last one.
  const lines = all.slice(0, all.findLastIndex((line) => /[\p{L}\d"]/u.test(line)) + 1);
  const used = lines.join('\n');
  return lines.length > MOST_LINES || used.length > MOST_LETTERS ? refuseLong() : rowsOf(used);
}

/** A sheet of one column or one row is read as text, since its cells may be whole lines of CSV, or a run of names. */
function rowsOfSheet({ rows }: Sheet): Row[] {
  if (rows.length > 1 && rows.some(isFull)) return rows;
  return rowsOfText(rows.map(({ cells }) => filled(cells).join(';').replaceAll('\n', ' ')).join('\n'));
}

/** The rows that are pupils: not the headings, which may come again on each page, nor titles, nor footers. */
function pupilsIn(rows: Row[], { header, columns, read }: Layout): Row[] {
  const below = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const body = below.filter((row) => read(row).length > 0 && !(header && isSame(read(row), read(header))));
  const textOf = (row: Row): string => folded(columns.map((column) => cellAt(row, column)).join(' '));
  const isCaption = (row: Row): boolean => CAPTION.test(textOf(row));
  const kept = share(body, isCaption) > 0.5 ? body : body.filter((row) => !isCaption(row));
  // With no headings to mark the start, a title gives itself away by a number or a lone cell that the rest lack.
  const signs = [(row: Row): boolean => /\d/.test(textOf(row)), (row: Row): boolean => !isFull(row)];
  const rare = header ? [] : signs.filter((sign) => share(kept, sign) < 0.5);
  return kept.slice(
    Math.max(
      0,
      kept.findIndex((row) => !rare.some((sign) => sign(row))),
    ),
  );
}

function readRows(all: Row[]): Reading | undefined {
  if (all.length > MOST_LINES) refuseLong();
  const rows = all.filter(({ cells }) => cells.some((cell) => /\p{L}/u.test(cell)));
  const layout = layOut(rows);
  const pupils = layout ? pupilsIn(rows, layout) : [];
  if (!layout || pupils.length === 0) return undefined;
  if (pupils.length > LIMITS.pupils) refuseLong();

  const notes: Message[] = [];
  const others = rows.filter((row) => row !== layout.header && !pupils.includes(row));
  const quoted = others.map(({ cells }) => `“${excerpt(filled(cells).find(bare)?.trim() ?? filled(cells).join(' '))}”`);
  const lines = someOf(quoted, (values) => say(words.andMore(values)));
  if (others.length > 0) notes.push(words.leftOut({ count: others.length, lines }));
  if (share(pupils, ({ cells }) => filled(cells).length > layout.columns.length) > 0.5)
    notes.push(words.otherColumns());
  if (!layout.header && layout.columns.length > 1) notes.push(words.orderUnknown());
  return { names: pupils.map(layout.read), notes };
}

/** A workbook may have a sheet for each class, so only one is read: the first with headings, or else the first. */
function readSheets(sheets: Sheet[]): Reading | undefined {
  const used = sheets.filter(({ rows }) => rows.length > 0);
  const sheet = used.find(({ rows }) => findHeader(rows)) ?? used[0];
  const reading = sheet && readRows(rowsOfSheet(sheet));
  if (reading && used.length > 1) reading.notes.push(words.oneSheet({ sheet: excerpt(sheet.name) }));
  return reading;
}

async function readRoster(file: Opened): Promise<Roster> {
  const reading = file.zip
    ? readSheets((await sheetsIn(file.zip)) ?? (await refuseZip(file.zip)))
    : readRows(rowsOfText(file.text));
  const { names, notes } = reading ?? refuse('invalid_file', words.noNames());
  return {
    names: names.map((parts) => parts.join(' ')),
    ...(names.some(({ length }) => length > 1) && { turned: names.map((parts) => [...parts].reverse().join(' ')) }),
    notes: notes.map(say),
  };
}

/** The names on a class list, which may be text, CSV, xlsx or ods. Two that are alike are both given. */
export async function importRoster(bytes: Uint8Array, encoding?: string): Promise<Roster> {
  const file = await openFile(bytes, encoding);
  return withEncoding(file, () => readRoster(file));
}
