import { at, groupBy, range } from '../core/lists.ts';
import { answerKey } from '../room/play/questions.ts';
import type { Pupil } from './class.ts';
import { type Column, type Heading, hasMarks, type Task } from './column.ts';
import type { AnswerGroup, ColumnDetail, Gradebook, Mark, PupilRecord } from './contract/replies.ts';
import { historyOf, missedIn, type Review } from './history.ts';
import { type Book, markOf, playersVerdicts, Topics, tallyOf, verdictsOf } from './marks.ts';
import { isRight, rulingOn } from './rulings.ts';
import type { FirstAnswer, Work } from './work.ts';

// What a teacher is shown of a class: all of it, one pupil, or one column.

function headingView({ id, title, kind, at, due, game, code }: Heading): Omit<Heading, 'size' | 'rulings'> {
  return { id, title, kind, at, due, ...(game && { game }), ...(code && { code }) };
}

function taskView({ text, answer, category }: Task): PupilRecord['missed'][number] {
  return { text, answer, topic: category };
}

/** Adds a class up one pupil at a time, so that a whole year's answers are never in memory at once. */
export class ClassTotals {
  readonly #columns: { column: Column; topics: Topics }[];
  readonly #overall: Topics;

  constructor(columns: Column[]) {
    this.#columns = columns.map((column) => ({ column, topics: new Topics(column.sheet.tasks) }));
    this.#overall = new Topics(columns.flatMap(({ sheet }) => sheet.tasks));
  }

  /** Gives the pupil's row. */
  add({ id, name }: Pupil, book: Book): Gradebook['pupils'][number] {
    const marks: Record<string, Mark> = {};
    const own = new Topics();
    for (const { column, topics } of this.#columns) {
      const work = book.work.get(column.heading.id);
      const verdicts = verdictsOf(column, id, work);
      const mark = markOf(column, verdicts, work);
      if (mark) marks[column.heading.id] = mark;
      for (const totals of [this.#overall, topics, own]) totals.add(column.sheet.tasks, verdicts);
    }
    return { id, name, marks, topics: own.list };
  }

  get soFar(): Pick<Gradebook, 'columns' | 'topics'> {
    const columns = this.#columns.map(({ column: { heading, sheet }, topics }) => {
      const unmatched = sheet.kind === 'game' ? sheet.players.filter(({ pupil }) => pupil === undefined).length : 0;
      return { ...headingView(heading), topics: topics.list, unmatched };
    });
    return { columns, topics: this.#overall.list };
  }
}

export function pupilRecordOf(pupil: Pupil, book: Book, reviews: Review[]): PupilRecord {
  const totals = new ClassTotals(book.columns);
  const { id, name, marks, topics } = totals.add(pupil, book);
  const columns = totals.soFar.columns.map(({ unmatched: _unmatched, ...column }) => ({
    ...column,
    mark: marks[column.id],
  }));
  const missed = missedIn(historyOf(book, reviews)).map(({ task }) => taskView(task));
  return { id, name, columns, topics, missed, practised: tallyOf(reviews) };
}

/** Each group is what one ruling reaches. */
function groupsOf({ rulings }: Heading, answers: (FirstAnswer & { pupil: string })[]): AnswerGroup[] {
  const likeness = ({ response, right }: FirstAnswer): string =>
    JSON.stringify([response && answerKey(response), right]);
  const groups = [...groupBy(answers, likeness).values()].map((alike): AnswerGroup => {
    const first = at(alike, 0);
    const ruled = rulingOn(rulings, first) !== undefined || undefined;
    const pupils = alike.map(({ pupil }) => pupil);
    return {
      response: first.response,
      right: isRight(rulings, first),
      near: ruled ? undefined : first.near,
      ruled,
      pupils,
    };
  });
  return groups.sort((one, other) => other.pupils.length - one.pupils.length);
}

/** `work` is by pupil id. */
export function columnDetailOf(pupils: Pupil[], column: Column, work: Map<string, Work>): ColumnDetail {
  const { heading, sheet } = column;
  const byPlace = <One extends { place: number }>(all: One[]): One[][] => {
    const groups = groupBy(all, ({ place }) => place);
    return range(sheet.tasks.length).map((place) => groups.get(place) ?? []);
  };
  const verdicts = byPlace(pupils.flatMap(({ id }) => verdictsOf(column, id, work.get(id))));
  const answers = byPlace([...work].flatMap(([pupil, own]) => own.answers.map((answer) => ({ ...answer, pupil }))));
  const questions = sheet.tasks.map((task, place) => ({
    ...taskView(task),
    ...tallyOf(at(verdicts, place)),
    groups: groupsOf(heading, at(answers, place)),
  }));
  if (sheet.kind === 'homework') return { ...headingView(heading), questions, players: [] };
  const players = sheet.players.filter(hasMarks).map((player) => {
    const { id, name, pupil } = player;
    return { id, name, pupil, ...tallyOf(playersVerdicts(sheet, [player], heading.at)) };
  });
  return { ...headingView(heading), questions, players };
}
