import { at, groupBy, range } from '../core/lists.ts';
import { answerKey } from '../room/play/questions.ts';
import type { Pupil, SchoolClass } from './class.ts';
import { type Column, type Heading, rulingOn, type Task } from './column.ts';
import type { AnswerGroup, ColumnDetail, Gradebook, Mark, PupilRecord } from './contract/replies.ts';
import { isErased } from './game-sheet.ts';
import { historyOf, missedIn, type Review } from './history.ts';
import { type Book, markOf, playersVerdicts, Topics, tallyOf, verdictsOf } from './marks.ts';
import { type FirstAnswer, isRight } from './work.ts';

// What a teacher is shown of a class: all of it, one pupil, or one column.

function headingView({ id, title, kind, at, due, game, code }: Heading): Omit<Heading, 'size' | 'rulings'> {
  return { id, title, kind, at, due, ...(game && { game }), ...(code && { code }) };
}

function taskView({ text, answer, category }: Task): PupilRecord['missed'][number] {
  return { text, answer, topic: category };
}

export function gradebookOf({ id, name, pupils }: SchoolClass, book: Book): Gradebook {
  const overall = new Topics();
  const rows = pupils.map(({ id, name }) => ({ id, name, marks: {} as Record<string, Mark>, topics: new Topics() }));
  const columns = book.columns.map((column) => {
    const { heading, sheet } = column;
    const topics = new Topics();
    for (const row of rows) {
      const verdicts = verdictsOf(book, column, row.id);
      const mark = markOf(book, column, row.id, verdicts);
      if (mark) row.marks[heading.id] = mark;
      for (const totals of [overall, topics, row.topics]) totals.add(sheet.tasks, verdicts);
    }
    const unmatched = sheet.kind === 'game' ? sheet.players.filter(({ pupil }) => pupil === undefined).length : 0;
    return { ...headingView(heading), topics: topics.list, unmatched };
  });
  return { id, name, columns, topics: overall.list, pupils: rows.map((row) => ({ ...row, topics: row.topics.list })) };
}

export function pupilRecordOf({ id, name }: Pupil, book: Book, reviews: Review[]): PupilRecord {
  const overall = new Topics();
  const columns = book.columns.map((column) => {
    const { heading, sheet } = column;
    const verdicts = verdictsOf(book, column, id);
    overall.add(sheet.tasks, verdicts);
    const topics = new Topics().add(sheet.tasks, verdicts).list;
    return { ...headingView(heading), mark: markOf(book, column, id, verdicts), topics };
  });
  const missed = missedIn(historyOf(book, id, reviews)).map(({ task }) => taskView(task));
  return { id, name, columns, topics: overall.list, missed, practised: tallyOf(reviews) };
}

/** Answers that differ only in case are grouped, unless the judge told them apart, as it does mW and MW. */
function groupsOf({ rulings }: Heading, answers: (FirstAnswer & { pupil: string })[]): AnswerGroup[] {
  const likeness = (answer: FirstAnswer): string =>
    JSON.stringify([answer.response && answerKey(answer.response), isRight(rulings, answer)]);
  const groups = [...groupBy(answers, likeness).values()].map((alike): AnswerGroup => {
    const first = at(alike, 0);
    const { place, response, near } = first;
    const ruled = rulingOn(rulings, place, response) !== undefined || undefined;
    const pupils = alike.map(({ pupil }) => pupil);
    return { response, right: isRight(rulings, first), near: ruled ? undefined : near, ruled, pupils };
  });
  return groups.sort((one, other) => other.pupils.length - one.pupils.length);
}

export function columnDetailOf({ pupils }: SchoolClass, book: Book, column: Column): ColumnDetail {
  const { heading, sheet } = column;
  const byPlace = <One extends { place: number }>(all: One[]): One[][] => {
    const groups = groupBy(all, ({ place }) => place);
    return range(sheet.tasks.length).map((place) => groups.get(place) ?? []);
  };
  const verdicts = byPlace(pupils.flatMap(({ id }) => verdictsOf(book, column, id)));
  const answers = byPlace(
    pupils.flatMap(({ id }) => book.workOf(id, heading.id)?.answers.map((answer) => ({ ...answer, pupil: id })) ?? []),
  );
  const questions = sheet.tasks.map((task, place) => ({
    ...taskView(task),
    ...tallyOf(at(verdicts, place)),
    groups: groupsOf(heading, at(answers, place)),
  }));
  if (sheet.kind === 'homework') return { ...headingView(heading), questions, players: [] };
  const players = sheet.players
    .filter((player) => !isErased(player))
    .map((player) => {
      const { id, name, pupil } = player;
      return { id, name, pupil, ...tallyOf(playersVerdicts(sheet, [player], heading.at)) };
    });
  return { ...headingView(heading), questions, players };
}
