import { range } from '../../shared/core/lists.ts';
import { below, pick } from '../../shared/core/random.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import { randomAnswer } from '../support/moves.ts';
import { isTaken } from './party.ts';
import type { Pupil, School } from './school.ts';

/** How many of the class do homework. The rest only play. */
const WORKERS = 3;
const DEVICES = 2;
const THINKING_MS = 3000;

function answerFor(school: School, question) {
  const { random } = school.cluster;
  const roll = random();
  if (roll < 0.08) return { pass: true };
  // Nobody else gives this answer, so the mark shows whose it is.
  if (roll < 0.4 && !question.choices) return { text: `guess ${school.exchanges.length}` };
  return randomAnswer(question, random);
}

/** One of a pupil's devices. It knows nothing of the other, and keeps a pass until that is refused. */
async function work(school: School, { passes }: Pupil, tries: number): Promise<void> {
  const { random, scheduler } = school.cluster;
  let [{ pass }] = passes;
  let [exercises, exercise, question] = [[school.homework], school.homework, undefined];
  for (let left = tries; left > 0; left--) {
    if (random() < 0.15) exercises = (await school.read('/me', pass))?.assignments.map(({ id }) => id) ?? exercises;
    if (!question) {
      if (left < tries) exercise = pick(random, [...exercises, ...exercises, PRACTICE]);
      question = (await school.read(`/assignments/${exercise}/next`, pass))?.question;
    }
    // Both devices often answer in the same instant.
    await scheduler.sleep(random() < 0.5 ? THINKING_MS - (scheduler.now % THINKING_MS) : random() * THINKING_MS);
    const body = question && { question: question.id, ...answerFor(school, question) };
    const keyed = random() < 0.85;
    const reply = body && (await school.send('POST', `/assignments/${exercise}/answer`, pass, body, { keyed }));
    question = reply && isTaken(reply) && random() < 0.8 ? reply.json.next.question : undefined;
    if (!reply || reply.status === 401) pass = passes.at(-1).pass;
  }
}

/** Reverses the verdict on a response that has had no ruling. */
async function rule(school: School): Promise<void> {
  const column = `/classes/${school.id}/columns/${school.homework}`;
  const open = ((await school.read(column))?.questions ?? [])
    .flatMap(({ groups }, question) => groups.map(({ response, right }) => ({ question, response, right: !right })))
    .filter(({ response }) => response && !school.rulings.some((one) => one.response === response));
  if (open.length === 0) return;
  const ruling = pick(school.cluster.random, open);
  school.rulings.push(ruling);
  await school.change('PUT', `${column}/rulings`, ruling);
  school.cluster.count('homework rulings');
}

/** Does what ends a pupil's pass, and notes when. */
async function endPass({ cluster: { scheduler } }: School, { passes }: Pupil, end: () => Promise<unknown>) {
  const old = passes.at(-1);
  old.endingAt = scheduler.now;
  await end();
  old.endedAt = scheduler.now;
}

function replacePass(school: School, pupil: Pupil): Promise<void> {
  return endPass(school, pupil, async () => {
    const { pupils } = await school.change('POST', `/classes/${school.id}/passes`, { pupils: [pupil.id] });
    pupil.passes.push({ pass: pupils[0].pass });
  });
}

/** Pupils answer on two devices each, while their teacher does all that could get in their way. */
export async function doHomework(school: School, moves: number, lesson: Promise<unknown>): Promise<unknown> {
  const { id, pupils, leaver, loser, homework } = school;
  const { random, scheduler } = school.cluster;
  const tries = Math.ceil(moves / 6);
  const sometime = (act) => scheduler.sleep(random() * tries * THINKING_MS).then(act);
  async function leave(): Promise<void> {
    if (below(random, 2)) await replacePass(school, leaver);
    await endPass(school, leaver, () => school.change('DELETE', `/classes/${id}/pupils/${leaver.id}`));
  }
  const working = Promise.all([
    ...pupils.slice(0, WORKERS).flatMap((pupil) => range(DEVICES).map(() => work(school, pupil, tries))),
    ...range(3).map(() => sometime(() => rule(school))),
    sometime(() => school.change('POST', `/classes/${id}/assignments`, { missed: homework })),
    sometime(() => replacePass(school, loser)),
    sometime(leave),
  ]);
  return Promise.all([working, school.watchGradebook(Promise.all([working, lesson]), 30_000)]);
}
