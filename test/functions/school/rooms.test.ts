import { describe, expect, it } from 'vitest';
import { tidySchool } from '../../../functions/teaching/tidy.ts';
import { sweepExpired } from '../../../infra/local/chores.ts';
import { range } from '../../../shared/core/lists.ts';
import { ownInstance } from '../../support/own-instance.ts';
import { answerTo, makePack, packOf } from '../../support/packs.ts';
import { itemsWith, openSchool } from '../../support/school.ts';

const { store } = await ownInstance();

describe("a class's room", () => {
  it('gives a pass one seat from any device, even the seat that somebody took in that name', async () => {
    const { ok, refusal, openQuiz, inClass, pupils } = await openSchool(store, [
      'Asha',
      'Maria de los Ángeles García López',
    ]);
    const { code, seats, join, host } = await openQuiz(['asha', pupils[1]]);
    expect(seats[1].name).toBe('Maria de los Ángeles Ga…');
    expect((await ok('GET', '/me/rooms', pupils[0].pass)).rooms).toMatchObject([{ code, game: 'quiz' }]);
    await host('lock');
    const own = await join(pupils[0]);
    expect([own.id, await join(pupils[0])]).toEqual([seats[0].id, own]);
    expect(await refusal('GET', `/rooms/${code}`, seats[0].token)).toBe('unauthorized');

    const [replaced] = (await inClass('POST', '/passes', { pupils: [pupils[0].id] })).pupils;
    expect(await refusal('POST', `/rooms/${code}/players`, pupils[0].pass)).toBe('unauthorized');
    expect((await join(replaced)).id).toBe(own.id);
    expect(await refusal('GET', `/rooms/${code}`, own.token)).toBe('unauthorized');
    expect(await refusal('POST', `/rooms/${code}/players`)).toBe('invalid_request');
  });

  it('matches names to the list where that is plain, and keeps what the teacher mends', async () => {
    const names = ['Ásha Patel', 'Ben Okafor', 'Ben Smith', 'Dev Rao'];
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, names);
    const { ask, seats } = await openQuiz(['asha', 'Ben', 'DEV RAO']);
    await ask(true, true, false);
    expect(await marks()).toEqual([['1/1'], [undefined], [undefined], ['0/1']]);
    const [column] = (await inClass('GET', '/gradebook')).columns;
    expect(column.unmatched).toBe(1);
    await inClass('PUT', `/columns/${column.id}/matches`, { player: seats[1].id, pupil: pupils[2].id });
    await inClass('PUT', `/columns/${column.id}/matches`, { player: seats[2].id, pupil: null });
    await inClass('PUT', `/pupils/${pupils[0].id}`, { name: 'Aisha Patel' });
    await ask(true, true, true);
    expect(await marks()).toEqual([['2/2'], [undefined], ['2/2'], [undefined]]);
  });

  it('gives a pupil who lost their seat and joined again the marks of both', async () => {
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, ['Asha']);
    const { ask, seats } = await openQuiz(['Zed', pupils[0]]);
    await ask(false, true);
    await ask(true);
    const [{ id }] = (await inClass('GET', '/gradebook')).columns;
    await inClass('PUT', `/columns/${id}/matches`, { player: seats[0].id, pupil: pupils[0].id });
    expect(await marks()).toEqual([['2/2']]);
  });

  it('knows pupils in the audience by their passes, and keeps their marks when it is cleared', async () => {
    const names = ['Asha', 'Garcia Fernandez de la Torre, Ana', 'Garcia Fernandez de la Torre, Luis', 'Ben'];
    const { ok, refusal, openQuiz, marks, clock, pupils } = await openSchool(store, names);
    const { code, host } = await openQuiz([pupils[0]], { playAlongSeconds: 5 });
    const joinAudience = (pass, body = {}) => ok('POST', `/rooms/${code}/audience`, pass, body);
    const pretender = await joinAudience(undefined, { name: 'Ben' });
    const ana = await joinAudience(pupils[1].pass);
    const [luis, ben] = await Promise.all(pupils.slice(2).map(({ pass }) => joinAudience(pass)));
    expect([ana.name, luis.name, ben.id]).toEqual([
      'Garcia Fernandez de la…',
      'Garcia Fernandez de l… 2',
      pretender.id,
    ]);
    let view = await host('start');
    while (!view.game?.question) view = await host('next');
    const { question } = view.game;
    const reply = (text) => ({ question: question.id, text });
    await ok('POST', `/rooms/${code}/play-along`, luis.token, reply(answerTo(question)));
    expect(await refusal('POST', `/rooms/${code}/play-along`, pretender.token, reply('x'))).toBe('unauthorized');
    await ok('POST', `/rooms/${code}/play-along`, ben.token, reply('x'));
    await ok('POST', `/rooms/${code}/answer`, (await ok('POST', `/rooms/${code}/players`, pupils[0].pass)).token, {
      text: 'x',
    });
    clock.now += 10_000;
    await host('clear-audience');
    expect(await marks()).toEqual([['0/1'], [undefined], ['1/1'], ['0/1']]);
  });

  it('gives no mark to a seat that was left from an earlier game, and keeps who was who', async () => {
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, ['Asha', 'Ben']);
    const { ask, host, seats } = await openQuiz(['Ace', pupils[1]]);
    await ask(true, true);
    const [{ id }] = (await inClass('GET', '/gradebook')).columns;
    await inClass('PUT', `/columns/${id}/matches`, { player: seats[0].id, pupil: pupils[0].id });
    await host('undo');
    await host('undo');
    expect(await marks()).toEqual([[], []]);
    await ask(true, false);
    await host('next-game', { game: 'quiz', options: { answerSeconds: 0 } });
    await ask(true);
    expect(await marks()).toEqual([
      ['1/1', '1/1'],
      ['0/1', undefined],
    ]);
  });

  it("never gives one pass another's seat, and ends a mended match when a pass takes the seat", async () => {
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, ['Sam', 'Asha', 'Ben']);
    const { ask, host, join, seats } = await openQuiz([pupils[0], 'Ben']);
    await ask(true, false);
    const [{ id }] = (await inClass('GET', '/gradebook')).columns;
    await inClass('PUT', `/columns/${id}/matches`, { player: seats[1].id, pupil: pupils[1].id });
    await inClass('PUT', `/pupils/${pupils[0].id}`, { name: 'Sam Ali' });
    const [newSam] = (await inClass('POST', '/pupils', { pupils: ['Sam'] })).pupils;
    await host('next-game', { game: 'quiz', options: { answerSeconds: 0 } });
    seats.splice(1, 1, await join(pupils[2]), await join(newSam));
    await ask(true, true, false);
    expect(await marks()).toEqual([
      ['1/1', '1/1'],
      ['0/1', undefined],
      [undefined, '1/1'],
      [undefined, '0/1'],
    ]);
  });

  it('keeps each of the marks of a cleared audience, even on questions that share their words or only it tried', async () => {
    const { ok, openQuiz, marks, clock, pupils } = await openSchool(store, ['Asha', 'Ben']);
    const { code, host } = await openQuiz([pupils[0]]);
    const pack = packOf(['Rome', 'Oslo', 'Lima'].map((answer) => ({ text: 'Which city is this?', answer })));
    await host('next-game', { game: 'quiz', pack, options: { answerSeconds: 0, playAlongSeconds: 5 } });
    const { token } = await ok('POST', `/rooms/${code}/audience`, pupils[1].pass);
    let view = await host('start');
    for (const _ of pack.questions) {
      while (!view.game?.question) view = await host('next');
      await ok('POST', `/rooms/${code}/play-along`, token, { question: view.game.question.id, text: 'Rome' });
      clock.now += 10_000;
      view = await host('next');
    }
    await host('clear-audience');
    expect(await marks()).toEqual([[undefined], ['1/3']]);
  });

  it('is on again for pupils when the host undoes its end', async () => {
    const { ok, openQuiz, marks, pupils } = await openSchool(store, ['Asha']);
    const { ask, host, code } = await openQuiz(pupils);
    await ask(true);
    await host('end');
    await marks();
    expect((await ok('GET', '/me/rooms', pupils[0].pass)).rooms).toEqual([]);
    await host('undo');
    expect((await ok('GET', '/me/rooms', pupils[0].pass)).rooms).toMatchObject([{ code }]);
  });

  it('guesses at neither of two players who might be one pupil', async () => {
    const { openQuiz, inClass, marks } = await openSchool(store, ['Asha Patel']);
    await (await openQuiz(['Asha', 'Patel'])).ask(true, false);
    expect([await marks(), (await inClass('GET', '/gradebook')).columns[0].unmatched]).toEqual([[[undefined]], 2]);
  });

  it("does not file a deleted pupil's name from a later game, and seats them if they are added again", async () => {
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, ['Zed Quux', 'Ben']);
    const { ask, host, join, seats } = await openQuiz(['Zed Quux', pupils[1]]);
    await ask(true, true);
    for (const { id } of pupils) await inClass('DELETE', `/pupils/${id}`);
    const [ben] = (await inClass('POST', '/pupils', { pupils: ['Ben'] })).pupils;
    await host('next-game', { game: 'quiz', options: { answerSeconds: 0 } });
    seats.push(await join(ben));
    expect(seats[2].name).toBe('Ben 2');
    await ask(true, true, false);
    expect(await marks()).toEqual([['0/1']]);
    expect((await itemsWith(store, 'Zed Quux')).filter((item) => item.includes('class#'))).toEqual([]);
  });

  it("is listed for pupils by its last move, and gives an abandoned game's column the next one's title", async () => {
    const { ok, openQuiz, inClass, wait, pupils } = await openSchool(store, ['Asha']);
    const { code, ask, host } = await openQuiz(pupils);
    for (const _ of range(3)) {
      wait(0.01);
      await openQuiz([]);
    }
    await ask(true);
    // The lobbies were opened later, and have been passed over.
    expect((await ok('GET', '/me/rooms', pupils[0].pass)).rooms).toMatchObject([{ code }]);
    await inClass('GET', '/gradebook');
    await host('undo');
    await host('next-game', {
      game: 'quiz',
      pack: { ...makePack(1, 2), title: 'Other' },
      options: { answerSeconds: 0 },
    });
    await ask(true);
    expect((await inClass('GET', '/gradebook')).columns.map(({ title }) => title)).toEqual(['Other']);
  });

  it('has a column for each game, which follows a later ruling and an undo', async () => {
    const { ok, openQuiz, inClass, marks, key, pupils } = await openSchool(store, ['Asha']);
    const { ask, host, seats, code } = await openQuiz(pupils);
    const first = await ask(false);
    await host('next-game', { game: 'quiz', options: { answerSeconds: 0 } });
    await ask(true);
    expect(await marks()).toEqual([['0/1', '1/1']]);
    const latest = await ok('GET', `/rooms/${code}/report`, key);
    const earlier = await ok('GET', `/rooms/${code}/report?game=${latest.earlierGames[0].id}`, key);
    expect((await inClass('GET', '/gradebook')).columns.map(({ id }) => id)).toEqual([earlier.column, latest.column]);
    await host('rule', { player: seats[0].id, question: first.id, right: true });
    await host('undo');
    expect(await marks()).toEqual([['1/1']]);
  });

  it('keeps the marks of a game that was left unfinished and unread until its room expired', async () => {
    const { api, openQuiz, marks, wait, clock, pupils } = await openSchool(store, ['Asha']);
    const { ask, code } = await openQuiz(pupils);
    await ask(true);
    wait(90);
    await tidySchool(api.services);
    await sweepExpired(store.client(), clock.now);
    expect(await itemsWith(store, `code#${code}`)).toEqual([]);
    expect(await marks()).toEqual([['1/1']]);
  });

  it('does not bring a deleted game back when its room plays on', async () => {
    const { openQuiz, inClass, marks, pupils } = await openSchool(store, ['Asha']);
    const { ask } = await openQuiz(pupils);
    await ask(true);
    await inClass('DELETE', `/columns/${(await inClass('GET', '/gradebook')).columns[0].id}`);
    await ask(true);
    expect(await marks()).toEqual([[]]);
  });
});
