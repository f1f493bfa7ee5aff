import words from '../../messages/en/server/formats/files.ts';
import { say } from '../../messages/message.ts';
import { type KindName, madeAnswer } from '../../questions/kinds/list.ts';
import type { Media, Pack, Question } from '../../questions/schema.ts';
import { marginIn } from '../common/amounts.ts';
import { type Cell, fromExactCell, toExactCell } from '../common/cell-escapes.ts';
import type { Draft, Reading, Row } from '../common/reading.ts';
import { filled, widthOf } from '../common/rows.ts';
import type { SheetToWrite } from '../xlsx/write.ts';

/** The headings of our own spreadsheet, which the export writes and the import recognises. */
const OWN_HEADINGS = {
  text: 'Question',
  answer: 'Answer',
  kind: 'Kind',
  tolerance: 'Tolerance',
  inWords: 'Answer in words',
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
  mediaKind: 'Media kind',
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
  ['mediaKind', /^(image|audio|video)$/],
  ['seconds', NUMBER],
];

/** The right choices of a `several` question are named by their headings, which no choice's own text can confuse. */
const RIGHT_CHOICES = /^Choice \d+(, Choice \d+)+$/;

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

/** An empty choice before a filled one would put the later choices' numbers out. */
function hasGap({ cells }: Row, fields: OwnField[]): boolean {
  const choices = cells.filter((_, column) => fields[column] === 'choices');
  return filled(choices).length < widthOf({ cells: choices });
}

/** How a kind's right answer stands in the column "Answer". */
interface AnswerCell {
  write(question: Question): string | undefined;
  /** Undefined if the export would not have written it so. */
  read(cells: Cells, hasGap: boolean): Pick<Draft, 'answer' | 'answers'> | undefined;
}

const AS_IT_IS: AnswerCell = {
  write: ({ answer }) => answer,
  read: ({ answer: [answer] = [], choices }) =>
    !choices || !answer || choices.includes(answer) ? { answer } : undefined,
};

const ANSWER_CELLS: Record<KindName, AnswerCell> = {
  nearest: AS_IT_IS,
  order: { write: () => undefined, read: ({ answer }) => (answer ? undefined : {}) },
  several: {
    write: ({ answers = [], choices = [] }) =>
      answers.map((right) => `${OWN_HEADINGS.choices} ${choices.indexOf(right) + 1}`).join(', '),
    read({ answer: [key = ''] = [], choices = [] }, hasGap) {
      const answers = (key.match(/\d+/g) ?? []).map((number) => choices[Number(number) - 1] ?? '');
      return RIGHT_CHOICES.test(key) && !hasGap && !answers.includes('') ? { answers } : undefined;
    },
  },
};

function answerCellOf(kind: string | undefined): AnswerCell | undefined {
  return kind ? Object.entries(ANSWER_CELLS).find(([name]) => name === kind)?.[1] : AS_IT_IS;
}

function isAsExported(cells: Cells): boolean {
  const hasForms = FORMS.every(([field, form]) => cells[field]?.every((cell) => form.test(cell)) ?? true);
  return hasForms && !cells.url === !cells.mediaKind;
}

function numberIn([cell]: string[] = []): number | undefined {
  return cell === undefined ? undefined : Number(cell.replace(',', '.'));
}

function mediaIn({ url, mediaKind, alt, seconds }: Cells): Media | undefined {
  if (!url?.[0]) return undefined;
  return {
    kind: mediaKind?.[0] as Media['kind'],
    url: url[0],
    ...(alt && { alt: alt[0] }),
    ...(seconds && { seconds: numberIn(seconds) }),
  };
}

function draftOf(cells: Cells, { answer, answers }: Draft, line: number): Draft {
  const [tolerance] = cells.tolerance ?? [];
  return {
    line,
    text: cells.text?.[0],
    kind: cells.kind?.[0],
    answer: answer ?? cells.inWords?.[0],
    answers,
    // The export writes a decimal point in every language.
    tolerance: tolerance && /^\d+\.\d+$/.test(tolerance) ? Number(tolerance) : tolerance,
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
    const right = answerCellOf(cells.kind?.[0])?.read(cells, hasGap(row, fields));
    if (!right || !isAsExported(cells)) return undefined;
    reading.title ??= title?.[0];
    reading.language ??= language?.[0];
    // An unquoted comma moves every cell after it, so the answer would be wrong.
    if (row.cells.slice(fields.length).some((cell) => cell.trim())) return undefined;
    if (Object.keys(cells).length > 0) reading.drafts.push(draftOf(cells, right, row.line));
  }
  // An export always has a title. Without one, "9.8 ± 0.05" was typed into the template and means a tolerance.
  return !reading.title && reading.drafts.some(({ answer = '' }) => marginIn(answer)) ? undefined : reading;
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
const WIDTHS: Partial<Record<OwnField, number>> = {
  text: 60,
  note: 40,
  kind: 11,
  tolerance: 11,
  difficulty: 11,
  round: 9,
  value: 9,
};

/** An answer that is made from the choices is left out, so that it follows them when they are edited. */
function answerCells(question: Question): Entry {
  const { kind, answer } = question;
  const isOwnWording = answer !== (madeAnswer(question) ?? answer);
  return { answer: (kind ? ANSWER_CELLS[kind] : AS_IT_IS).write(question), inWords: isOwnWording ? answer : undefined };
}

function entryOf(question: Question): Entry {
  const { media, exact, ...rest } = question;
  const { kind: mediaKind, ...clip } = media ?? {};
  const yesOrNo = exact === undefined ? exact : exact ? 'yes' : 'no';
  return { exact: yesOrNo, mediaKind, ...rest, ...clip, ...answerCells(question) };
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
