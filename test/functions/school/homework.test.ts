import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { feedbackSchema, pupilHomeSchema } from '../../../shared/school/contract/replies.ts';
import { feedbackOn, NO_WORK } from '../../../shared/school/work.ts';
import { startInstance } from '../../support/instance.ts';
import { ownInstance } from '../../support/own-instance.ts';
import { answerTo, BONES, LIFE_CYCLE, makePack, PRIMES, packOf, WRONG } from '../../support/packs.ts';
import { openSchool } from '../../support/school.ts';

const { store } = await ownInstance();
const riddles = (...numbers) => numbers.map((number) => `Riddle ${1000 + number}?`);

describe('homework', () => {
  it('is marked by first answers, and brings missed questions back until they are right', async () => {
    const { ok, set, work, next, marks, pupils } = await openSchool(store);
    const [asha] = pupils;
    const id = await set();
    expect(await work(asha, id, [false, true, false, true])).toEqual(riddles(0, 1, 2, 3));
    const { assignments } = pupilHomeSchema.parse(await ok('GET', '/me', asha.pass));
    expect(assignments).toMatchObject([{ id, due: null, done: 2, total: 4, right: 2, asked: 4 }]);
    expect((await next(asha, id)).question.again).toBe(true);
    expect(await work(asha, id, [false, true, true])).toEqual(riddles(0, 2, 0));
    expect(await next(asha, id)).toMatchObject({ question: null, done: 4, right: 2, streak: 2, bestStreak: 2 });
    expect(await marks()).toEqual([['2/4'], [undefined], [undefined]]);
  });

  it('counts an answer once, whether it is sent again with its key or by two devices at once', async () => {
    const { api, ok, refusal, set, work, next, marks, pupils } = await openSchool(store);
    const [asha] = pupils;
    const id = await set();
    const path = `/assignments/${id}/answer`;
    const wrong = { question: (await next(asha, id)).question.id, text: WRONG };
    await ok('POST', path, asha.pass, wrong, { key: 'first' });
    await work(asha, id, [true]);
    expect(await ok('POST', path, asha.pass, wrong, { key: 'first' })).toMatchObject({
      right: false,
      next: { asked: 2 },
    });
    expect(await refusal('POST', path, asha.pass, { ...wrong, text: 'other' }, { key: 'first' })).toBe('conflict');
    expect(await refusal('POST', path, asha.pass, wrong)).toBe('stale_step');

    const { question } = await next(asha, id);
    const body = { question: question.id, text: answerTo(question) };
    const racing = await Promise.all(range(3).map(() => api.call('POST', path, { token: asha.pass, body })));
    expect(racing.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await marks())[0]).toEqual(['2/3']);
  });

  it('gives no key for a question that is still to come, whatever receipt is shown for it', () => {
    const exercise = {
      tasks: makePack(1, 2).questions,
      rulings: [],
      work: NO_WORK,
      round: 0,
      randomFor: () => () => 0,
    };
    expect(() => feedbackOn(exercise, { question: '0-0-1', pass: true })).toThrow(/not the one that is due/);
  });

  it('takes three calls to the store for an answer, on an instance that has just started', async () => {
    const { set, next, clock, pupils } = await openSchool(store);
    const [id, database, calls] = [await set(), store.connect(), []];
    const watched = new Proxy(database, {
      get:
        (_, name) =>
        (...args) => {
          calls.push(name);
          return database[name](...args);
        },
    });
    const body = { question: (await next(pupils[0], id)).question.id, text: WRONG };
    const { call } = startInstance(watched, { now: () => clock.now });
    expect((await call('POST', `/assignments/${id}/answer`, { token: pupils[0].pass, body })).status).toBe(200);
    expect(calls).toEqual(['get', 'getAll', 'putIf']);
  });

  it('plays every kind, keeps the letters still, and sends no key first', async () => {
    const { ok, refusal, set, next, pupils } = await openSchool(store);
    const [{ pass }] = pupils;
    const pack = packOf([{ ...BONES, note: 'Babies have more.' }, LIFE_CYCLE, PRIMES, ...makePack(1, 2).questions]);
    const id = await set({ pack, offerDecoys: true });
    const path = `/assignments/${id}/answer`;
    async function answer(reply) {
      const turn = await next({ pass }, id);
      const { question } = turn;
      expect(await next({ pass }, id)).toEqual(turn);
      expect(JSON.stringify(turn)).not.toMatch(/206|Babies|"answers?"/);
      const letterOf = (text) => question.choices.find((choice) => choice.text === text).letter;
      return feedbackSchema.parse(
        await ok('POST', path, pass, { question: question.id, ...reply(letterOf, question) }),
      );
    }
    const first = (await next({ pass }, id)).question.id;
    expect(await refusal('POST', path, pass, { question: first, text: 'lots' })).toBe('invalid_move');
    expect(await answer(() => ({ text: '200' }))).toMatchObject({
      right: true,
      answer: '206',
      note: 'Babies have more.',
    });
    expect((await answer((letterOf) => ({ choices: LIFE_CYCLE.choices.map(letterOf) }))).right).toBe(true);
    expect((await answer((letterOf) => ({ choices: [letterOf('2')] }))).right).toBe(false);
    expect((await answer((letterOf, question) => ({ choice: letterOf(answerTo(question)) }))).right).toBe(true);
    expect(await answer(() => ({ pass: true }))).toMatchObject({ right: false, response: null, answer: 'key 1001' });
  });

  it('is marked late by its due time as that now stands', async () => {
    const { set, work, wait, clock, inClass, pupils } = await openSchool(store);
    const id = await set({ due: clock.now + 1000 });
    await work(pupils[0], id, [true]);
    wait(1);
    await work(pupils[1], id, [true]);
    const late = async () => (await inClass('GET', '/gradebook')).pupils.map(({ marks }) => marks[id]?.late);
    expect(await late()).toEqual([undefined, true, undefined]);
    await inClass('PUT', `/columns/${id}`, { title: 'Renamed' });
    expect(await late()).toEqual([undefined, true, undefined]);
    await inClass('PUT', `/columns/${id}`, { due: null });
    expect(await late()).toEqual([undefined, undefined, undefined]);
    expect((await inClass('GET', '/assignments')).assignments).toMatchObject([{ id, title: 'Renamed', due: null }]);
  });

  it('keeps its questions when their pack is deleted, and takes a sample of a long one', async () => {
    const { ok, refusal, set, next, key, path, pupils } = await openSchool(store);
    const { id: pack } = await ok('POST', '/packs', key, makePack(1, LIMITS.homeworkQuestions + 1));
    expect(await refusal('POST', `${path}/assignments`, key, { pack })).toBe('too_large');
    const id = await set({ pack, count: 5 });
    await ok('DELETE', `/packs/${pack}`, key);
    expect(await next(pupils[0], id)).toMatchObject({ total: 5, question: { text: expect.stringMatching(/^Riddle/) } });
  });

  it('is ruled on in groups, for answers given before the ruling and after it', async () => {
    const { set, work, inClass, marks, next, pupils } = await openSchool(store);
    const [asha, ben, chloe] = pupils;
    const id = await set();
    await work(asha, id, ['The Moon']);
    await work(ben, id, ['the  moon']);
    const groups = async () => (await inClass('GET', `/columns/${id}`)).questions[0].groups;
    expect(await groups()).toEqual([{ response: 'The Moon', right: false, pupils: [asha.id, ben.id] }]);
    await inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: 'The Moon', right: true });
    await work(chloe, id, ['THE MOON']);
    expect(await marks()).toEqual([['1/1'], ['1/1'], ['1/1']]);
    const done = () => Promise.all(pupils.map(async (pupil) => (await next(pupil, id)).done));
    expect(await done()).toEqual([1, 1, 1]);
    await inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: 'the moon', right: false });
    expect(await groups()).toMatchObject([{ right: false, ruled: true, pupils: { length: 3 } }]);
    expect(await done()).toEqual([0, 0, 0]);
    expect(await work(chloe, id, [true, true, true, true])).toEqual(riddles(1, 2, 3, 0));
  });

  it('takes an answer to a missed question that a ruling has since excused', async () => {
    const { ok, set, work, next, inClass, pupils } = await openSchool(store, ['Asha']);
    const id = await set({ pack: makePack(1, 1) });
    await work(pupils[0], id, ['The Moon']);
    const body = { question: (await next(pupils[0], id)).question.id, text: 'key 1000' };
    await inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: 'The Moon', right: true });
    expect((await next(pupils[0], id)).question).toBeNull();
    expect(await ok('POST', `/assignments/${id}/answer`, pupils[0].pass, body)).toMatchObject({ right: true });
  });

  it('keeps a ruling from answers that differ in case, where the judge tells them apart', async () => {
    const { set, work, inClass, marks, pupils } = await openSchool(store, ['Asha', 'Ben']);
    const id = await set({ pack: packOf([{ text: 'What is its power?', answer: '5 mW' }]) });
    await work(pupils[0], id, ['5 mW']);
    await work(pupils[1], id, ['5 MW']);
    await inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: '5 MW', right: false });
    expect(await marks()).toEqual([['1/1'], ['0/1']]);
  });

  it('forgets a ruling that was made ahead of any answer, once it is overturned', async () => {
    const { set, work, inClass, marks, pupils } = await openSchool(store, ['Asha']);
    const id = await set({ pack: makePack(1, 1) });
    const rule = (right) => inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: 'The Moon', right });
    await rule(true);
    await work(pupils[0], id, ['The Moon']);
    await rule(false);
    await work(pupils[0], await set({ missed: id }), ['The Moon']);
    expect((await marks())[0]).toEqual(['0/1', '0/1']);
  });

  it('sets as missed what was left undone too', async () => {
    const { set, work, pupils } = await openSchool(store, ['Asha']);
    const first = await set();
    await work(pupils[0], first, [false, true]);
    expect(await work(pupils[0], await set({ missed: first }), [true, true, true])).toEqual(riddles(0, 2, 3));
  });

  it('sets each pupil what they missed in a game, and all of it to one who was away', async () => {
    const { ok, openQuiz, inClass, set, work, pupils } = await openSchool(store);
    const [asha, ben, chloe] = pupils;
    const quiz = await openQuiz([asha, ben]);
    const asked = [await quiz.ask(true, true), await quiz.ask(true, false)].map(({ text }) => text);
    const id = await set({ missed: (await inClass('GET', '/gradebook')).columns[0].id });
    expect((await ok('GET', '/me', asha.pass)).assignments).toEqual([]);
    expect(await work(ben, id, [true])).toEqual(asked.slice(1));
    expect(await work(chloe, id, [true, true])).toEqual(asked);
    expect((await inClass('GET', '/gradebook')).pupils.map(({ marks }) => marks[id].total)).toEqual([0, 1, 2]);
  });
});

describe('practice', () => {
  it('starts with what was missed, spaces the rest out, and changes no mark', async () => {
    const { set, work, next, wait, clock, openQuiz, marks, inClass, pupils } = await openSchool(store);
    const [asha] = pupils;
    expect(await next(asha, 'practice')).toMatchObject({ question: null, total: 0 });
    await work(asha, await set({ pack: makePack(1, 6) }), [true, true, true, true, true, false]);
    wait(1);
    const inGame = await (await openQuiz([asha])).ask(false);
    const before = await marks();

    expect(await work(asha, 'practice', [true, true])).toEqual([inGame.text, ...riddles(5)]);
    const rest = await next(asha, 'practice');
    expect(rest.question).toBeNull();
    expect(rest.nextAt).toBeGreaterThan(clock.now);

    wait(10);
    expect((await next(asha, 'practice')).total).toBe(6);
    const [slip] = await work(asha, 'practice', [false, ...range(6).map(() => true)]);
    wait(2);
    expect(await next(asha, 'practice')).toMatchObject({ total: 1, question: { text: slip } });
    expect(await marks()).toEqual(before);
    const { missed, practised } = await inClass('GET', `/pupils/${asha.id}`);
    expect([missed.map(({ text }) => text), practised]).toEqual([[slip], { right: 7, asked: 8 }]);
  });

  it('accepts an answer that the host accepted in a game', async () => {
    const { ok, openQuiz, next, wait, pupils } = await openSchool(store, ['Asha']);
    const { ask, host, seats } = await openQuiz(pupils);
    await ask('The Moon');
    await host('rule', { player: seats[0].id, right: true });
    wait(10);
    const body = { question: (await next(pupils[0], 'practice')).question.id, text: 'moon' };
    expect((await ok('POST', '/assignments/practice/answer', pupils[0].pass, body)).right).toBe(true);
  });

  it('follows a ruling, and accepts that answer from then on', async () => {
    const { ok, set, work, next, wait, inClass, pupils } = await openSchool(store);
    const [asha] = pupils;
    const id = await set();
    await work(asha, id, ['The Moon']);
    await inClass('PUT', `/columns/${id}/rulings`, { question: 0, response: 'The Moon', right: true });
    expect((await next(asha, 'practice')).question).toBeNull();
    wait(10);
    const body = { question: (await next(asha, 'practice')).question.id, text: 'moon' };
    expect((await ok('POST', '/assignments/practice/answer', asha.pass, body)).right).toBe(true);
  });
});
