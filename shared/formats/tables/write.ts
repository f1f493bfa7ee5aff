import words from '../../messages/en/server/formats/files.ts';
import { say } from '../../messages/message.ts';
import type { Pack, Question } from '../../questions/schema.ts';
import { type Cell, toExactCell } from '../common/cell-escapes.ts';
import type { SheetToWrite } from '../xlsx/write.ts';
import { LIST_FIELDS, OWN_HEADINGS, type OwnField } from './own.ts';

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
export function packSheet({
  title,
  language,
  questions,
}: Pick<Pack, 'title' | 'language' | 'questions'>): SheetToWrite {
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
