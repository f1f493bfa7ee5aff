import { placesIn } from '../../functions/store/school/gradebooks.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { PRACTICE } from '../../shared/school/contract/codes.ts';
import { answerTo } from '../support/packs.ts';
import { isRefused, isTaken } from './party.ts';
import type { Exchange, Pupil, School } from './school.ts';

/** How many of a pupil's latest answers are known again by their keys. */
const RECEIPTS_KEPT = 24;

/** A question's id is its round, its try and its place. */
const tryOf = (id?: string) => id?.replace(/-\d+$/, '');
const wasTaken = ({ copies }: Exchange): boolean => copies.some(isTaken);
const describe = ({ path, body, copies }: Exchange): string =>
  `${path} ${JSON.stringify(body)}, answered ${copies.map(({ status }) => status)}`;

/** An answer whose pass ends while it is being served may be stored, and then be refused when its work is read again. */
function mayHaveCounted({ pupils }: School, { token, copies }: Exchange): boolean {
  const { endedAt } = pupils.flatMap(({ passes }) => passes).find(({ pass }) => pass === token);
  return copies.some((copy) => !isRefused(copy) || (copy.status === 401 && copy.sentAt <= endedAt));
}

function exchangesOf({ exchanges }: School, { passes }: Pupil): Exchange[] {
  return exchanges.filter(({ token }) => passes.some(({ pass }) => pass === token));
}

/** Every question that these replies asked, by its id. Each try at a question has an id of its own. */
function askedIn(exchanges: Exchange[]) {
  const questions = exchanges.flatMap(({ copies }) =>
    copies.flatMap(({ json }) => (json?.next ?? json)?.question ?? []),
  );
  return new Map(questions.map((question) => [question.id, question]));
}

function responseOf({ text, choice }, question): string | null {
  return text ?? question.choices?.find(({ letter }) => letter === choice)?.text ?? null;
}

/** A pass works until the teacher asks to end it, and never after they are told that it has ended. */
function* checkPasses(school: School, pupil: Pupil): Generator<string> {
  for (const exchange of exchangesOf(school, pupil)) {
    const { endingAt = Infinity, endedAt = Infinity } = pupil.passes.find(({ pass }) => pass === exchange.token);
    for (const { status, sentAt, repliedAt } of exchange.copies) {
      if (isTaken({ status }) && sentAt > endedAt) yield `ended pass let in: ${describe(exchange)}`;
      if (status === 401 && repliedAt < endingAt) yield `good pass refused: ${describe(exchange)}`;
    }
  }
}

/** Only the reply to an answer holds a key, and only its own question's. Each copy of an answer is told the same. */
function* checkReplies({ rulings }: School, exchanges: Exchange[], inLesson: Set<string>): Generator<string> {
  const asked = askedIn(exchanges);
  for (const exchange of exchanges) {
    const question = asked.get(exchange.body?.question);
    const response = question && responseOf(exchange.body, question);
    for (const { status, json } of exchange.copies) {
      const own = question && isTaken({ status }) ? answerTo(question) : undefined;
      const text = JSON.stringify(json ?? '', (name, value) => (name === 'choices' ? undefined : value));
      for (const key of text.match(/key \d+/g) ?? []) if (key !== own) yield `leak: ${key} in ${describe(exchange)}`;
      if (!own) continue;
      // A verdict follows a ruling from when that is made, even for a repeat.
      // Practice also takes what the host ruled right in the lesson.
      const wasAccepted =
        json.right && exchange.path.includes(PRACTICE) && inLesson.has(`${question.text} ${response}`);
      const isRuled = wasAccepted || rulings.some((ruling) => ruling.response === response);
      const isDue = json.answer === own && json.response === response && (isRuled || json.right === (response === own));
      if (!isDue) yield `wrong verdict: ${describe(exchange)}, told ${text}`;
    }
  }
}

/**
 * Each try that is over took one answer, and the stored count of tries has no other. Gives the first tries, each with
 * the responses of which one must be its mark.
 */
function* checkTries(school: School, exchanges: Exchange[], due: string | undefined, stored: number | undefined) {
  // A ruling can change which missed question the next try asks, or leave it none to ask.
  const isRuledOn = (id: string) => school.rulings.some(({ question }) => id.endsWith(`-${question}`));
  const asked = [...askedIn(exchanges).values()];
  const withdrawn = asked.find(({ id, again }) => again && isRuledOn(id) && tryOf(id) === `0-${stored}`);
  const open = tryOf(due ?? withdrawn?.id);
  const over = [...new Map(asked.map((one) => [tryOf(one.id), one])).values()].filter(({ id }) => tryOf(id) !== open);
  const answers = exchanges.filter(({ body }) => body);
  const byTry = groupBy(answers, ({ body }) => tryOf(body.question));
  if (byTry.get(open)?.some(wasTaken)) yield `lost: ${byTry.get(open).map(describe)}`;
  if (stored !== undefined && stored !== over.length) yield `miscounted: ${stored} tries are stored of ${over.length}`;
  for (const answer of answers) {
    const isKnown = stored <= RECEIPTS_KEPT && wasTaken(answer);
    if (isKnown && answer.copies.some(({ status }) => status === 409)) yield `repeat refused: ${describe(answer)}`;
    school.cluster.count(
      `homework answers${wasTaken(answer) ? '' : mayHaveCounted(school, answer) ? ' in doubt' : ' refused'}`,
    );
  }
  const firsts = [];
  for (const question of over) {
    const sent = byTry.get(tryOf(question.id)) ?? [];
    const taken = sent.filter(wasTaken);
    const possible = taken.length > 0 ? taken : sent.filter((one) => mayHaveCounted(school, one));
    if (taken.length > 1) yield `lost: one try took ${taken.map(describe).join(' and ')}`;
    if (possible.length === 0) yield `skipped: ${question.id} is over, and took none of ${sent.map(describe)}`;
    if (!question.again) firsts.push({ question, responses: possible.map(({ body }) => responseOf(body, question)) });
  }
  return firsts;
}

/** The first answer to each question is the mark, as the teacher has ruled on it. */
function* checkMarks({ rulings, homework }: School, pupil: Pupil, firsts, column, mark): Generator<string> {
  let right = 0;
  for (const [place, { text, answer, groups }] of column.questions.entries()) {
    const own = firsts.filter(({ question }) => question.text === text);
    const group = groups.find(({ pupils }) => pupils.includes(pupil.id));
    if (!group && own.length === 0) continue;
    const response = group?.response;
    const ruled = rulings.find((ruling) => ruling.question === place && ruling.response === response)?.right;
    // Homework that is made of what was missed accepts what had been ruled right by then.
    const verdicts = [ruled ?? response === answer, ...(column.id === homework ? [] : [response === answer])];
    if (own.length !== 1 || !own[0].responses.includes(response) || !verdicts.includes(group.right)) {
      yield `wrong mark: ${text} has ${JSON.stringify(group)} after ${JSON.stringify(own.map((one) => one.responses))}`;
    }
    if (group?.right) right++;
  }
  if ((mark?.asked ?? 0) !== firsts.length || (mark?.right ?? 0) !== right) {
    yield `wrong mark: ${JSON.stringify(mark)} for ${right} of ${firsts.length}`;
  }
}

async function* checkPupil(school: School, pupil: Pupil, { call, services, ruledRight }): AsyncGenerator<string> {
  const read = async (path: string, token = school.key) => (await call('GET', path, { token })).json;
  const byExercise = groupBy(exchangesOf(school, pupil), ({ path }) => /^\/assignments\/([^/]+)/.exec(path)?.[1]);
  yield* checkPasses(school, pupil);
  for (const [id, exchanges] of byExercise) {
    yield* checkReplies(school, exchanges, ruledRight);
    if (id === undefined || pupil === school.leaver) continue;
    const turn = await read(`/assignments/${id}/next`, pupil.passes.at(-1).pass);
    const record = await read(`/classes/${school.id}/pupils/${pupil.id}`);
    if (turn.code) yield `good pass refused: at the end, ${turn.detail}`;
    if (id === PRACTICE) {
      const { length } = yield* checkTries(school, exchanges, turn.question?.id, undefined);
      school.cluster.count('questions practised', length);
      if (record.practised.asked !== length) yield `miscounted: ${record.practised.asked} practised of ${length}`;
      continue;
    }
    const work = await services.store.documents.get(placesIn(school.id).work(pupil.id, id));
    const firsts = yield* checkTries(school, exchanges, turn.question?.id, work?.tries ?? 0);
    const column = await read(`/classes/${school.id}/columns/${id}`);
    const { mark } = record.columns.find((one) => one.id === id);
    yield* checkMarks(school, pupil, firsts, column, mark);
  }
}

/** What each pupil sent and was told, against what their teacher is shown afterwards. */
export async function* checkHomework(school: School, inspector): AsyncGenerator<string> {
  for (const pupil of school.pupils) {
    for await (const failure of checkPupil(school, pupil, inspector)) yield `${failure} (${pupil.name})`;
  }
}
