import pMap from 'p-map';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { refuse } from '../../shared/core/problem.ts';
import { type Random, shuffled } from '../../shared/core/random.ts';
import words from '../../shared/messages/en/server/school.ts';
import { say } from '../../shared/messages/message.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import type { SchoolClass } from '../../shared/school/class.ts';
import { type Column, type HomeworkSheet, type Task, taskOf, tasksAsRuled } from '../../shared/school/column.ts';
import type { HomeworkRequest } from '../../shared/school/contract/requests.ts';
import { verdictsOf } from '../../shared/school/marks.ts';
import { NO_WORK } from '../../shared/school/work.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import type { Store } from '../store/store.ts';
import { deflateJson } from '../store/table/codec.ts';
import { findColumn } from './classes.ts';

/** What is to be set. */
export interface Selection {
  title: string;
  tasks: Task[];
  /** The pupils who are set only some of the questions, with those questions' places. */
  only: [pupil: string, places: number[]][];
}

/** A sheet is one item, and is read with every answer. */
const MOST_SHEET_BYTES = 250 * 1024;
const WRITES_AT_ONCE = 20;

export function fromPack(pack: Pack, { count, offerDecoys, spelling }: HomeworkRequest, random: Random): Selection {
  const { title, questions } = pack;
  if (questions.length === 0) refuse('pack_too_small', words.noQuestions());
  const taken = new Set(shuffled(random, range(questions.length)).slice(0, count));
  if (taken.size > LIMITS.homeworkQuestions) {
    refuse('too_large', words.tooManyQuestions({ most: LIMITS.homeworkQuestions }));
  }
  const tasks = questions
    .filter((_, place) => taken.has(place))
    .map((one) => taskOf(one, pack, { offerDecoys, spelling }));
  if (deflateJson(tasks).length > MOST_SHEET_BYTES) refuse('too_large', words.homeworkTooLarge());
  return { title, tasks, only: [] };
}

/** Each pupil is set what they got wrong in a column or left undone in a homework. One who took no part is set all of it. */
export async function fromMissed(store: Store, schoolClass: SchoolClass, id: string): Promise<Selection> {
  const column = await findColumn(store, schoolClass, id);
  const everybodys = await store.gradebooks.workOn(schoolClass, column);
  const only = schoolClass.pupils.flatMap(({ id: pupil }): Selection['only'] => {
    const work = everybodys.get(pupil);
    const verdicts = verdictsOf(column, pupil, work);
    const wrong = verdicts.filter(({ right }) => !right).map(({ place }) => place);
    const undone = work ? (work.places ?? range(column.sheet.tasks.length)).slice(verdicts.length) : [];
    return work || verdicts.length > 0 ? [[pupil, [...wrong, ...undone]]] : [];
  });
  const isAllRight = only.length === schoolClass.pupils.length && only.every(([, places]) => places.length === 0);
  if (isAllRight) refuse('pack_too_small', words.nothingMissed());
  return { title: say(words.missedIn({ title: column.heading.title })), tasks: tasksAsRuled(column), only };
}

/** Safe to run twice. The heading comes last, since that is what shows the homework to anybody. */
export async function storeHomework(
  { documents }: Store,
  classId: string,
  { heading, sheet }: Column<HomeworkSheet>,
  only: Selection['only'],
): Promise<void> {
  const at = placesIn(classId);
  await documents.create(at.sheet(heading.id), sheet);
  await pMap(only, ([pupil, places]) => documents.create(at.work(pupil, heading.id), { ...NO_WORK, places }), {
    concurrency: WRITES_AT_ONCE,
  });
  await documents.create(at.heading(heading.id), heading);
}
