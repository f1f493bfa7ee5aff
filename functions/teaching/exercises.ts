import { refuse } from '../../shared/core/problem.ts';
import problemWords from '../../shared/messages/en/server/problems.ts';
import requestWords from '../../shared/messages/en/server/requests.ts';
import words from '../../shared/messages/en/server/school.ts';
import { say } from '../../shared/messages/message.ts';
import { wasDeleted } from '../../shared/school/class.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import type { Feedback, Turn } from '../../shared/school/contract/replies.ts';
import type { HomeworkAnswer } from '../../shared/school/contract/requests.ts';
import { historyOf } from '../../shared/school/history.ts';
import { EMPTY_LOG, type Round, withRound } from '../../shared/school/practice.ts';
import { dueFor } from '../../shared/school/schedule.ts';
import { type Exercise, feedbackOn, NO_WORK, turnOf, type Work, withAnswer } from '../../shared/school/work.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { keyOf, type Receipt } from '../store/rooms/receipts.ts';
import { classKey, type PassClaim } from '../store/school/classes.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import { isId } from '../store/table/owned-ids.ts';
import { randomFrom, randomId } from '../store/table/secrets.ts';
import { confirmedLearner, type Learner } from './classes.ts';
import { currentBook } from './filing.ts';

// An answer goes one way: read the pass, read the class with the exercise and the work in one call, and make one
// conditional write. So it is three calls on a cold instance too.

/** A pupil's homework or practice, as it was read. */
export interface Opened {
  learner: Learner;
  exercise: Exercise;
  /** False if the work has changed since. */
  save(work: Work): Promise<boolean>;
}

const MOST_RACES_LOST = 10;
const NO_ROUND: Round = { number: 0, tasks: [], salt: '', work: NO_WORK };

function refuseHomework(): never {
  return refuse('not_found', words.noSuchHomework());
}

async function openHomework({ store, now }: Runtime, claim: PassClaim, id: string): Promise<Opened> {
  if (!isId(id)) refuseHomework();
  const { schoolClass, heading, sheet, work } = await store.gradebooks.homework(claim.classId, claim.id, id);
  const learner = confirmedLearner(schoolClass, claim, now());
  if (!heading || !sheet || wasDeleted(learner.schoolClass, id)) refuseHomework();
  const exercise: Exercise = {
    title: heading.title,
    due: heading.due,
    tasks: sheet.tasks,
    rulings: heading.rulings,
    work: work.value ?? NO_WORK,
    round: 0,
    randomFor: (question) => randomFrom(sheet.salt, claim.id, question),
  };
  return { learner, exercise, save: (next) => store.documents.replace(work, next) };
}

function exerciseOf({ number, tasks, salt, work }: Round): Exercise {
  const randomFor: Exercise['randomFor'] = (question) => randomFrom(salt, question);
  return { title: say(words.practice()), due: null, tasks, rulings: [], work, round: number, randomFor };
}

async function openPractice({ store: { documents }, now }: Runtime, claim: PassClaim): Promise<Opened> {
  const [found, read] = await documents.readAll([classKey(claim.classId), placesIn(claim.classId).round(claim.id)]);
  const round = read.value ?? NO_ROUND;
  return {
    learner: confirmedLearner(found.value, claim, now()),
    exercise: exerciseOf(round),
    save: (work) => documents.replace(read, { ...round, work }),
  };
}

export function openExercise(runtime: Runtime, claim: PassClaim, id: string): Promise<Opened> {
  return id === PRACTICE ? openPractice(runtime, claim) : openHomework(runtime, claim, id);
}

/** Deals the round of practice that follows this finished one. If another device has just done so, its round stands. */
export async function dealRound(runtime: Runtime, { schoolClass, pupil }: Learner, finished: Exercise): Promise<Turn> {
  const { documents } = runtime.store;
  const places = placesIn(schoolClass.id);
  const last = { ...finished, number: finished.round };
  const [book, log = EMPTY_LOG] = await Promise.all([
    currentBook(runtime, schoolClass, pupil.id),
    documents.change(places.log(pupil.id), (old = EMPTY_LOG) => withRound(old, last)),
  ]);
  const { tasks, nextAt } = dueFor(historyOf(book, log.reviews), runtime.now());
  if (tasks.length === 0) return { ...turnOf(exerciseOf(NO_ROUND)), nextAt };
  const dealt: Round = { number: last.number + 1, tasks, salt: randomId(), work: NO_WORK };
  const round = await documents.change(places.round(pupil.id), (old) =>
    old && old.number > last.number ? old : dealt,
  );
  return turnOf(exerciseOf(round ?? dealt));
}

/** Takes an answer once. If another device's answer gets in first, the work is opened again. */
export async function takeAnswer(
  first: Opened,
  openAgain: () => Promise<Opened>,
  { given, receipt, arrivedAt }: { given: HomeworkAnswer; receipt: Receipt; arrivedAt: number },
): Promise<Feedback> {
  for (let lost = 0, opened = first; lost < MOST_RACES_LOST; lost++, opened = await openAgain()) {
    const { exercise } = opened;
    const earlier = exercise.work.receipts.find((one) => keyOf(one) === keyOf(receipt));
    if (earlier)
      return earlier === receipt ? feedbackOn(exercise, given) : refuse('conflict', requestWords.keyReused());
    const work = withAnswer(exercise, given, receipt, arrivedAt);
    if (await opened.save(work)) return feedbackOn({ ...exercise, work }, given);
  }
  return refuse('busy', problemWords.storeBusy());
}
