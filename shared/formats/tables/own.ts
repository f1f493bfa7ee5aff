import words from '../../messages/en/server/formats/files.ts';
import { say } from '../../messages/message.ts';
import type { Media, Pack, Question } from '../../questions/schema.ts';
import { type Cell, fromExactCell, toExactCell } from '../common/cell-escapes.ts';
import type { Draft, Reading, Row } from '../common/reading.ts';
import { widthOf } from '../common/rows.ts';
import type { SheetToWrite } from '../xlsx/write.ts';

/** The headings of our own spreadsheet, which the export writes and the import recognises. */
const OWN_HEADINGS = {
  text: 'Question',
  answer: 'Answer',
  decoys: 'Wrong answer',
  choices: 'Choice',
  category: 'Category',
  difficulty: 'Difficulty',
  accept: 'Also accept',
  note: 'Note',
  round: 'Round',
  value: 'Value',
  exact: 'Exact spelling',
  url: 'Media URL',
  kind: 'Media kind',
  alt: 'Media description',
  seconds: 'Media seconds',
  title: 'Pack title',
  language: 'Pack language',
} as const;

type OwnField = keyof typeof OWN_HEADINGS;

/** These take a numbered column for each item, so that no separator needs escaping. */
const LIST_FIELDS: readonly OwnField[] = ['decoys', 'choices', 'accept'];

type Cells = Partial<Record<OwnField, string[]>>;

const FIELDS = new Map<string, OwnField>(
  Object.entries(OWN_HEADINGS).map(([field, name]) => [name.toLowerCase(), field as OwnField]),
);
const REQUIRED: OwnField[] = ['text', 'answer', 'title'];
const NUMBER = /^\d+([.,]\d+)?(e-\d+)?$/i;
/** What the export writes in the columns that are not free text. */
const FORMS: [OwnField, RegExp][] = [
  ['difficulty', /^[1-5]$/],
  ['round', /^(1|2|final)$/],
  ['value', /^\d+$/],
  ['exact', /^(yes|no)$/],
  ['kind', /^(image|audio|video)$/],
  ['seconds', NUMBER],
];

function fieldsOf(cells: string[]): OwnField[] | undefined {
  const headings = cells.slice(0, widthOf({ cells }));
  const fields: OwnField[] = [];
  for (const heading of headings) {
    const field = FIELDS.get(heading.trim().toLowerCase().replace(/ \d+$/, ''));
    if (!field || (!LIST_FIELDS.includes(field) && fields.includes(field))) return undefined;
    fields.push(field);
  }
  return REQUIRED.every((field) => fields.includes(field)) ? fields : undefined;
}

export function startsAsOwnCsv(text: string): boolean {
  const [headings = ''] = text.slice(0, 4000).split('\n', 1);
  return fieldsOf(headings.split(/[,;\t]/)) !== undefined;
}

function byField({ cells }: Row, fields: OwnField[]): Cells {
  const found: Cells = {};
  for (const [column, cell] of cells.entries()) {
    const field = fields[column];
    if (field && cell.trim()) found[field] = [...(found[field] ?? []), fromExactCell(cell)];
  }
  return found;
}

function isAsExported(cells: Cells): boolean {
  const [answer = ''] = cells.answer ?? [];
  if (cells.choices && /^[a-z\d]$/i.test(answer) && !cells.choices.includes(answer)) return false;
  return (
    !cells.url === !cells.kind && FORMS.every(([field, form]) => cells[field]?.every((cell) => form.test(cell)) ?? true)
  );
}

function numberIn([cell]: string[] = []): number | undefined {
  return cell === undefined ? undefined : Number(cell.replace(',', '.'));
}

function mediaIn({ url, kind, alt, seconds }: Cells): Media | undefined {
  if (!url?.[0]) return undefined;
  return {
    kind: kind?.[0] as Media['kind'],
    url: url[0],
    ...(alt && { alt: alt[0] }),
    ...(seconds && { seconds: numberIn(seconds) }),
  };
}

function draftOf(cells: Cells, line: number): Draft {
  return {
    line,
    text: cells.text?.[0],
    answer: cells.answer?.[0],
    category: cells.category?.[0],
    difficulty: numberIn(cells.difficulty),
    accept: cells.accept,
    decoys: cells.decoys,
    choices: cells.choices,
    round: cells.round?.[0] === 'final' ? 'final' : numberIn(cells.round),
    value: numberIn(cells.value),
    exact: cells.exact && cells.exact[0] === 'yes',
    note: cells.note?.[0],
    media: mediaIn(cells),
  };
}

/**
 * Our own export or template, with every text as it stands. Undefined for any other table, and for one that has been
 * filled in more freely ("easy", "$200", a letter for the answer), which the general reader understands better.
 */
export function readOwnTable(rows: Row[]): Reading | undefined {
  const start = rows.findIndex(({ cells }) => cells.some((cell) => cell.trim()));
  const header = rows[start];
  const fields = header && fieldsOf(header.cells);
  if (!fields) return undefined;
  const reading: Reading = { format: 'ownTable', drafts: [], warnings: [], verbatim: true };
  for (const row of rows.slice(start + 1)) {
    const { title, language, ...cells } = byField(row, fields);
    if (!isAsExported(cells)) return undefined;
    reading.title ??= title?.[0];
    reading.language ??= language?.[0];
    // An unquoted comma moves every cell after it, so the answer would be wrong.
    if (row.cells.slice(fields.length).some((cell) => cell.trim())) return undefined;
    if (Object.keys(cells).length > 0) reading.drafts.push(draftOf(cells, row.line));
  }
  return reading;
}

type Entry = Partial<Record<OwnField, Cell | string[]>>;

/** The columns that are there to be filled in, even when empty. Any other appears once a question uses it. */
const ALWAYS: Partial<Record<OwnField, number>> = {
  text: 1,
  answer: 1,
  decoys: 3,
  category: 1,
  difficulty: 1,
  accept: 1,
  note: 1,
  title: 1,
};
const WIDTHS: Partial<Record<OwnField, number>> = { text: 60, note: 40, difficulty: 11, round: 9, value: 9 };

function entryOf({ media, exact, ...rest }: Question): Entry {
  return { exact: exact === undefined ? exact : exact ? 'yes' : 'no', ...rest, ...media };
}

function itemsOf(entry: Entry, field: OwnField): Cell[] {
  const value = entry[field] ?? [];
  return Array.isArray(value) ? value : [value];
}

/** One row of headings and a row for each question. The pack's title and language are at the end of the first. */
export function packSheet({ title, language, questions }: Omit<Pack, 'format'>): SheetToWrite {
  const entries = questions.map(entryOf);
  if (title) entries[0] = { ...entries[0], title, language };
  const columns = (Object.keys(OWN_HEADINGS) as OwnField[]).flatMap((field) => {
    const length = entries.reduce((most, entry) => Math.max(most, itemsOf(entry, field).length), ALWAYS[field] ?? 0);
    return Array.from({ length }, (_, item) => ({ field, item }));
  });
  const headings = columns.map(
    ({ field, item }) => OWN_HEADINGS[field] + (LIST_FIELDS.includes(field) ? ` ${item + 1}` : ''),
  );
  const rows = entries.map((entry) =>
    columns.map(({ field, item }) => {
      const cell = itemsOf(entry, field)[item];
      return typeof cell === 'string' ? toExactCell(cell) : cell;
    }),
  );
  return {
    name: say(words.exportedSheet()),
    rows: [headings, ...rows],
    widths: columns.map(({ field }) => WIDTHS[field] ?? 22),
  };
}
