import { sum } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/gradebooks.ts';
import { listOf } from '../../messages/lists.ts';
import { say } from '../../messages/message.ts';
import type { Gradebook, Mark } from '../../school/contract/replies.ts';
import type { Cell } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';
import { csvFile } from '../csv/write.ts';
import { xlsxFile } from '../xlsx/write.ts';

type Row = Gradebook['pupils'][number];

/** Something that each pupil may have a mark for. */
interface Subject {
  heading: string;
  markOf(pupil: Row): Mark | undefined;
  /** The note for a pupil who has no mark. */
  lacking?: string | undefined;
}

/** Marks are numbers, since a spreadsheet would read "3/4" as a date. */
const PARTS = {
  percent: ({ right, asked }: Mark): Cell => Math.round((100 * right) / asked),
  right: ({ right }: Mark): Cell => right,
  asked: ({ asked }: Mark): Cell => asked,
  note: ({ late, asked, total = asked }: Mark): Cell =>
    listOf([...(late ? [say(words.late())] : []), ...(asked < total ? [say(words.unfinished())] : [])]) || undefined,
};

type Part = keyof typeof PARTS;

const NAME_WIDTH = 26;
const MARK_WIDTH = 14;

const OVERALL: Subject = {
  heading: say(words.overall()),
  markOf: ({ topics }) => ({
    right: sum(topics.map(({ right }) => right)),
    asked: sum(topics.map(({ asked }) => asked)),
  }),
};

/** A pupil who was not asked has empty cells, which a spreadsheet leaves out of an average. */
function grid({ pupils }: Gradebook, subjects: Subject[], parts: Part[]): Cell[][] {
  const columns = [OVERALL, ...subjects].flatMap((subject) =>
    parts.filter((part) => subject !== OVERALL || part !== 'note').map((part) => ({ ...subject, part })),
  );
  const rows = pupils.map((pupil) => [
    pupil.name,
    ...columns.map(({ markOf, part, lacking }) => {
      const mark = markOf(pupil);
      if (!mark && part === 'note') return lacking;
      return mark?.asked ? PARTS[part](mark) : undefined;
    }),
  ]);
  return [[say(words.name()), ...columns.map(({ heading, part }) => say(words[part]({ heading })))], ...rows];
}

/** A pack may be played twice in a day, so a heading that has been used is numbered. */
function subjectsOf(columns: Gradebook['columns']): Subject[] {
  const used = new Map<string, number>();
  return columns.map(({ id, title, kind, at }) => {
    const date = new Date(at).toISOString().slice(0, 'YYYY-MM-DD'.length);
    const heading = say(words.dated({ date, kind, title }));
    const count = (used.get(heading) ?? 0) + 1;
    used.set(heading, count);
    return {
      heading: count > 1 ? say(words.repeated({ heading, count })) : heading,
      markOf: ({ marks }) => marks[id],
      lacking: kind === 'homework' ? say(words.notStarted()) : undefined,
    };
  });
}

export async function gradebookFile(book: Gradebook, format: 'csv' | 'xlsx'): Promise<WrittenFile> {
  const marks = grid(book, subjectsOf(book.columns), ['percent', 'right', 'asked', 'note']);
  if (format === 'csv') return csvFile(marks);
  const topics = book.topics.map(({ name }): Subject => {
    return { heading: name, markOf: (pupil) => pupil.topics.find((topic) => topic.name === name) };
  });
  const sheets = [
    { name: say(words.marksSheet()), rows: marks },
    { name: say(words.topicsSheet()), rows: grid(book, topics, ['percent', 'right', 'asked']) },
  ];
  const widthsOf = ([headings = []]: Cell[][]): number[] =>
    headings.map((_, place) => (place ? MARK_WIDTH : NAME_WIDTH));
  return xlsxFile(sheets.map((sheet) => ({ ...sheet, widths: widthsOf(sheet.rows) })));
}
