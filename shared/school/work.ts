import { at, range } from '../core/lists.ts';
import { refuse } from '../core/problem.ts';
import type { Random } from '../core/random.ts';
import words from '../messages/en/server/school.ts';
import { say } from '../messages/message.ts';
import type { Posed } from '../questions/kinds/kind.ts';
import { kindOf } from '../questions/kinds/list.ts';
import type { Task } from './column.ts';
import type { Feedback, Turn } from './contract/replies.ts';
import type { HomeworkAnswer } from './contract/requests.ts';
import { isRight, type Judged, type Ruling, rulingOn } from './rulings.ts';

// One pupil works through some questions: each once, and then those that were missed until they are right.

export interface FirstAnswer extends Judged {
  near?: true | undefined;
  at: number;
}

export interface Work {
  /** The questions that this pupil was set, where that is not all of them. */
  places?: number[];
  answers: FirstAnswer[];
  /**
   * The answered questions that no later try has put right, in the order in which they would come back. Only those
   * whose first answer is wrong do, and a ruling can change which those are.
   */
  again: number[];
  /** How many answers have been given, first or not. */
  tries: number;
  streak: number;
  bestStreak: number;
  /** Those of the latest answers, so that one which is sent again counts once. */
  receipts: string[];
}

/** A homework or a round of practice, as one pupil has it. */
export interface Exercise {
  title: string;
  due: number | null;
  tasks: Task[];
  rulings: Ruling[];
  work: Work;
  /** Sets its questions' ids apart from those of an earlier round. */
  round: number;
  /** The same numbers each time for one question's id, so that its choices keep their letters. */
  randomFor(question: string): Random;
}

export const NO_WORK: Work = { answers: [], again: [], tries: 0, streak: 0, bestStreak: 0, receipts: [] };

const RECEIPTS_KEPT = 24;

function stillMissed({ answers, again }: Work, rulings: Ruling[]): number[] {
  const missed = new Set(answers.filter((answer) => !isRight(rulings, answer)).map(({ place }) => place));
  return again.filter((place) => missed.has(place));
}

export function progressOf(
  work: Work,
  size: number,
  rulings: Ruling[],
): Pick<Turn, 'done' | 'total' | 'right' | 'asked'> {
  const { places, answers } = work;
  return {
    done: answers.length - stillMissed(work, rulings).length,
    total: places?.length ?? size,
    right: answers.filter((answer) => isRight(rulings, answer)).length,
    asked: answers.length,
  };
}

/** A question's id names the try, so an answer to one try is never taken for the next. */
function idOf({ round, work }: Exercise, place: number): string {
  return `${round}-${work.tries}-${place}`;
}

/** The next question that the pupil has yet to see, if any. */
function freshIn({ tasks, work }: Exercise): number | undefined {
  return (work.places ?? range(tasks.length))[work.answers.length];
}

function placeIn(questionId: string): number {
  return Number(questionId.split('-').at(-1));
}

function pose({ tasks, randomFor }: Exercise, id: string): Posed & { key: Task } {
  const key = at(tasks, placeIn(id));
  return { key, choices: kindOf(key).offer(key, { random: randomFor(id), offerDecoys: key.offerDecoys }) };
}

function questionView(exercise: Exercise, id: string, isFirst: boolean): Turn['question'] {
  const { key, choices } = pose(exercise, id);
  const { category, text, kind, media } = key;
  const unit = kindOf(key).unitOf?.(key);
  return {
    id,
    category,
    text,
    kind,
    unit,
    value: null,
    choices: choices && [...choices],
    media,
    again: !isFirst || undefined,
  };
}

/** What the pupil is shown. It names what goes into it, so it holds no key. */
export function turnOf(exercise: Exercise): Turn {
  const { title, tasks, rulings, work } = exercise;
  const fresh = freshIn(exercise);
  const place = fresh ?? stillMissed(work, rulings)[0];
  return {
    title,
    due: exercise.due,
    language: place === undefined ? undefined : at(tasks, place).language,
    question: place === undefined ? null : questionView(exercise, idOf(exercise, place), fresh !== undefined),
    ...progressOf(work, tasks.length, rulings),
    streak: work.streak,
    bestStreak: work.bestStreak,
  };
}

function judge(
  exercise: Exercise,
  given: HomeworkAnswer,
): Omit<Feedback, 'next'> & { judged: Omit<FirstAnswer, 'at'> } {
  const posed = pose(exercise, given.question);
  const { answer, note } = posed.key;
  const kind = kindOf(posed.key);
  const mark = given.pass ? undefined : kind.mark(posed, given);
  const { response = null, right = false, near, reason, figure } = mark ?? {};
  const judged = { place: placeIn(given.question), response, right, near };
  const ruled = rulingOn(exercise.rulings, judged);
  return {
    judged,
    right: ruled ?? right,
    response,
    reason: reason && ruled === undefined ? say(reason) : undefined,
    answer,
    note,
    solution: kind.solution?.(posed),
    figure,
  };
}

/** The work after an answer to the question that is due. */
export function withAnswer(exercise: Exercise, given: HomeworkAnswer, receipt: string, now: number): Work {
  const { work, rulings } = exercise;
  const fresh = freshIn(exercise);
  const isFirst = fresh !== undefined;
  // A ruling can change which question comes back while the pupil is looking at one. So once there is a ruling, an
  // answer is taken to any question that might have come back. It cannot change a mark.
  const open = isFirst ? [fresh] : rulings.length > 0 ? work.again : stillMissed(work, rulings).slice(0, 1);
  const due = open.find((place) => idOf(exercise, place) === given.question) ?? refuse('stale_step', words.notDue());
  const { judged, right } = judge(exercise, given);
  const streak = right ? work.streak + 1 : 0;
  return {
    ...work,
    answers: isFirst ? [...work.answers, { ...judged, at: now }] : work.answers,
    again: [...work.again.filter((place) => place !== due), ...(right && !isFirst ? [] : [due])],
    tries: work.tries + 1,
    streak,
    bestStreak: Math.max(work.bestStreak, streak),
    receipts: [...work.receipts, receipt].slice(-RECEIPTS_KEPT),
  };
}

/** What the pupil is told of an answer that the work has taken, however long ago. */
export function feedbackOn(exercise: Exercise, given: HomeworkAnswer): Feedback {
  // A receipt is a short hash, so it alone must not open the key of a question that has yet to be answered.
  const isAnswered = exercise.work.answers.some(({ place }) => place === placeIn(given.question));
  if (!isAnswered) refuse('stale_step', words.notDue());
  const { judged: _judged, ...told } = judge(exercise, given);
  return { ...told, next: turnOf(exercise) };
}
