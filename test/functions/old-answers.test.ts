import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { callRoll } from '../../functions/audience/roll.ts';
import { intakeOf } from '../../functions/store/rooms/intake.ts';
import { range } from '../../shared/core/lists.ts';
import { Crowd } from '../bench/cost/crowd.ts';
import { startDatabase, TABLE_NAME } from '../support/dynalite.ts';
import { openCard, WHOLE_CLASS } from '../support/lesson.ts';
import { answerTo, WRONG } from '../support/packs.ts';
import { hall, outcome } from './audience-support.ts';

let store;
beforeEach(async () => {
  store = await startDatabase();
});
afterEach(() => store.stop());

const scan = async () => (await store.client().send(new ScanCommand({ TableName: TABLE_NAME }))).Items;
const pages = async () => (await scan()).filter(({ pk }) => pk.S.startsWith('answers#'));

/** Ann is always right. Bob and the seat are always wrong, alike. Cy answers all but the first question. */
async function lesson(platform) {
  const scene = await hall(store, { answering: 'everyone' }, platform);
  const { app, room, act, join } = scene;
  const asked = [];
  for (const name of ['Ann', 'Bob', 'Cy']) await join(name);
  const inbox = await scene.watch('Ann');
  await act('host', 'start');
  const say = (who, { id }, text, more) => act(who, 'play-along', { question: id, text }, more);
  const load = () => app.load(room);

  async function play(count, first = asked.length) {
    for (const n of range(count)) {
      const question = await openCard(app, room, first + n);
      await say('Ann', question, answerTo(question), { key: `Ann's answer to ${question.id}` });
      await say('Bob', question, WRONG);
      if (asked.length > 0) await say('Cy', question, 'pass');
      await act('p1', 'answer', { text: WRONG });
      await act('host', 'skip');
      asked.push(question);
    }
  }

  /** The standings of a cold instance, each member's own view, the report and the push must all agree. */
  async function expectScores(scores) {
    const cold = scene.another();
    const read = async (path) =>
      (await cold.call('GET', `/rooms/${room.code}/${path}`, { token: room.tokens.host })).json;
    const scored = (people) =>
      Object.fromEntries(people.flatMap(({ name, score }) => (score > 0 ? [[name, score]] : [])));
    const views = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => cold.view(room, name)));
    expect(scored((await read('audience')).leaders)).toEqual(scores);
    expect(scored(views.flatMap(({ audience }) => audience ?? []))).toEqual(scores);
    expect(scored((await read('report')).people.filter(({ role }) => role === 'audience'))).toEqual(scores);
    expect(inbox.at(-1).view.audience).toEqual(views[0].audience);
  }

  /** As the store is told of an answer that was on its way at the reveal. */
  async function landLate(name, question) {
    const intake = intakeOf(await load());
    const { audience } = app.services.store;
    const member = await audience.find(intake, room.tokens[name].split('.')[0]);
    return audience.answer(intake, member, question.id, { response: answerTo(question), right: true, by: 'slow' });
  }

  async function roll() {
    const { entry, state } = await load();
    return callRoll(app.services.store.audience, entry, state);
  }

  return { ...scene, asked, say, load, play, expectScores, landLate, roll };
}

const NO_PUSHES = { delegateAudiencePush: async () => {} };
const scoreOf = (questions) => questions.reduce((total, { value }) => total + value, 0);

it('cost a cold push at most twice the read units of the first, in a first game and a second', async () => {
  const crowd = new Crowd(store);
  await crowd.gather(100);
  const costs = [...(await crowd.play(12)), ...(await crowd.play(8))];
  expect(costs).toHaveLength(20);
  for (const kind of ['opening', 'reveal']) {
    expect(Math.max(...costs.map((cost) => cost[kind])), kind).toBeLessThanOrEqual(2 * costs[0][kind]);
  }
});

it('are filed, still count once, and follow a reversed verdict and its undoing', async () => {
  const { act, asked, play, expectScores, roll } = await lesson();
  await play(10);
  expect((await roll()).members.map(({ answers }) => Object.keys(answers).length)).toSatisfy((counts) =>
    counts.every((count) => count <= 3),
  );
  await expectScores({ Ann: scoreOf(asked) });
  await act('host', 'rule', { player: 'p1', right: true, question: asked[1].id });
  await expectScores({ Ann: scoreOf(asked), Bob: asked[1].value });
  await act('host', 'undo');
  await expectScores({ Ann: scoreOf(asked) });
});

it('are read again only until the push after a reversed verdict', async () => {
  const { act, asked, play, roll, calls } = await lesson();
  await play(6);
  await act('host', 'rule', { player: 'p1', right: true, question: asked[0].id });
  calls.length = 0;
  await roll();
  // The room, and the eight partitions of members.
  expect(calls).toHaveLength(9);
});

it('still stand when undo opens their question again', async () => {
  const { app, act, asked, play, expectScores, say, view, load } = await lesson();
  await play(6);
  while ((await view()).game.question?.id !== asked[0].id) {
    await act('host', 'undo');
    const { worth } = (await load()).state;
    const score = scoreOf(asked.filter(({ id }) => id in worth));
    await expectScores(score ? { Ann: score } : {});
  }
  expect(outcome(await say('Bob', asked[0], answerTo(asked[0])))).toBe('already_done');
  expect(outcome(await say('Cy', asked[0], WRONG))).toBe(200);
  expect(await app.services.store.audience.votes(intakeOf(await load()), asked[0].id)).toContainEqual({
    response: WRONG,
    count: 2,
  });
});

it('keep out a second answer that lands late, but not a first, and know a repeated request', async () => {
  const { app, act, asked, play, expectScores, say, landLate, load } = await lesson();
  await play(6);
  const [first] = asked;
  expect([await landLate('Bob', first), await landLate('Cy', first)]).toEqual([false, true]);
  expect(outcome(await say('Ann', first, answerTo(first), { key: `Ann's answer to ${first.id}` }))).toBe(200);
  expect(await app.services.store.audience.votes(intakeOf(await load()), first.id)).toContainEqual({
    response: answerTo(first),
    count: 2,
  });
  await act('host', 'pause');
  await expectScores({ Ann: scoreOf(asked), Cy: first.value });
  await act('host', 'resume');
  await play(4);
  await expectScores({ Ann: scoreOf(asked), Cy: first.value });
});

it('lose nothing to an answer, or to another filing, that comes while they are being filed', async () => {
  const { asked, play, landLate, roll, load, app } = await lesson(NO_PUSHES);
  await play(6);
  const [slow, slower] = [await roll(), await roll()];
  await landLate('Cy', asked[0]);
  await slow.fileOldAnswers();
  await play(4);
  await slower.fileOldAnswers();
  const members = await app.services.store.audience.all(intakeOf(await load()));
  expect(members.map(({ answers }) => Object.keys(answers).length)).toEqual([10, 10, 10]);
});

it("count for nothing in the next game, and stay in their own game's report", async () => {
  const { app, room, act, asked, play, expectScores, view } = await lesson();
  await play(6);
  const options = { ...WHOLE_CLASS, playAlongSeconds: 10 };
  await act('host', 'end');
  await act('host', 'next-game', { game: 'jeopardy', options });
  if ((await view()).status === 'lobby') await act('host', 'start');
  await play(6, 0);
  await expectScores({ Ann: scoreOf(asked.slice(6)) });
  const report = async (query) =>
    (await app.call('GET', `/rooms/${room.code}/report${query}`, { token: room.tokens.host })).json;
  const { people } = await report(`?game=${(await report('')).earlierGames[0].id}`);
  const ann = people.find(({ name }) => name === 'Ann');
  expect([ann.score, ann.answers.length]).toEqual([scoreOf(asked.slice(0, 6)), 6]);
});

it('expire with the room and are deleted with it, even if they are being filed', async () => {
  const { app, room, play, roll, load } = await lesson(NO_PUSHES);
  await play(6);
  await (await roll()).fileOldAnswers();
  const { expires } = (await load()).entry;
  expect((await pages()).map((page) => Number(page.expires.N))).toEqual([expires, expires, expires]);
  await play(4);
  const late = await roll();
  await app.call('DELETE', `/rooms/${room.code}`, { token: room.tokens.host });
  expect(await pages()).toEqual([]);
  await late.fileOldAnswers();
  expect(JSON.stringify(await scan())).not.toMatch(/"Ann"|"response"/);
});
