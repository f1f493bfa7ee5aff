import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/lists.ts';
import { reportFile } from '../../shared/formats/reports/files.ts';
import { replayOf } from '../../web/report/replay-pack.ts';
import { openCard, playCard, WHOLE_CLASS } from '../support/lesson.ts';
import { ownInstance } from '../support/own-instance.ts';
import { Scene } from '../support/scene.ts';

const { api } = await ownInstance();

const reportOf = (scene, audience?) => scene.report(audience);

const lesson = (options = {}) => new Scene('jeopardy', { options: { ...WHOLE_CLASS, ...options } });

describe('a question that nobody tried', () => {
  it.each([
    ['is skipped', () => lesson().start().pick().host('skip')],
    ['is cut off', () => lesson().start().pick().host('end')],
    ['runs out of time', () => lesson({ answerSeconds: 20 }).start().pick().timeOut()],
    ['draws no buzz', () => lesson({ answering: 'buzzer', answerSeconds: 5 }).start().pick().timeOut()],
    ['only a bot answers', () => lesson().host('add-bot', { skill: 'hard' }).start().pick().wait(60_000).host('skip')],
  ])('is not among the hardest: one that %s', (_, play) => {
    expect(reportOf(play())).toMatchObject({ questions: [{ tried: 0 }], hardest: [] });
  });

  it('is not one that somebody passed on', () => {
    const { questions, hardest } = reportOf(lesson().start().pick().act('p1', 'pass').host('skip'));
    expect([questions, hardest]).toMatchObject([[{ asked: 3, tried: 1, right: 0 }], [questions[0].id]]);
  });

  it('is not played again, even to fill a board', () => {
    const scene = lesson().start();
    for (const card of range(5))
      scene
        .pick(0, card)
        .answer('p1', card > 0)
        .answer('p2', true)
        .host('skip');
    const skipped = scene.pick(1, 0).game.question.text;
    const { missed, choice } = replayOf(reportOf(scene.host('skip')));
    expect(missed).toBe(1);
    expect(choice.pack.questions.map(({ text }) => text)).not.toContain(skipped);
  });

  it('says so in the files, and marks nobody down', async () => {
    const report = reportOf(lesson().start().pick().answer('p1', true).host('skip').pick(0, 1).host('skip'));
    const { data } = Papa.parse((await reportFile(report, 'csv')).body);
    expect(data[2].slice(4)).toEqual(['0', '1', '(out of time)', '0', '(nobody tried)', '']);
    const parts = unzipSync((await reportFile(report, 'xlsx')).body);
    const strings = [...strFromU8(parts['xl/sharedStrings.xml']).matchAll(/<si>.*?<\/si>/gs)].map(String);
    const share = /<c r="G3"[^>]*><v>(\d+)/.exec(strFromU8(parts['xl/worksheets/sheet3.xml']))[1];
    expect(strings[share]).toContain('(nobody tried)');
  });
});

describe('a silent member of the audience', () => {
  /** How the member is marked on each of three questions. `memberOf` gets the room's step before each, and their ids. */
  function marksOf(memberOf, { removed = false, playAlongSeconds = 10 } = {}) {
    const scene = lesson({ playAlongSeconds }).start();
    const [steps, ids] = [[], []];
    for (const card of range(3)) {
      steps.push(scene.state.step);
      ids.push(scene.pick(0, card).game.question.id);
      scene.answer('p1', true).host('skip');
    }
    if (removed) scene.state.removed.a1 = 'Dev';
    const { answers } = reportOf(scene, [{ id: 'a1', name: 'Dev', answers: {}, ...memberOf(steps, ids) }]).people.at(
      -1,
    );
    return ids.map((id) => answers.find(({ question }) => question === id)).map((one) => one?.silence ?? one?.right);
  }
  const RIGHT = { response: 'yes', right: true };

  it('is counted for the questions that opened after they joined', () => {
    expect(marksOf((steps) => ({ since: steps[1] }))).toEqual([undefined, 'timeout', 'timeout']);
    expect(marksOf((steps) => ({ since: steps[1] + 1 }))).toEqual([undefined, undefined, 'timeout']);
  });

  it('is counted from their first answer, if nothing says when they joined', () => {
    expect(marksOf((_, ids) => ({ answers: { [ids[1]]: RIGHT } }))).toEqual([undefined, true, 'timeout']);
    expect(marksOf(() => ({}))).toEqual([undefined, undefined, undefined]);
  });

  it('is not counted for the questions that opened after their removal', () => {
    expect(marksOf((steps) => ({ since: 0, until: steps[2] }))).toEqual(['timeout', 'timeout', undefined]);
  });

  it('is counted up to their last answer, if nothing says when they were removed', () => {
    const member = (_, ids) => ({ since: 0, answers: { [ids[1]]: RIGHT } });
    expect(marksOf(member, { removed: true })).toEqual(['timeout', true, undefined]);
  });

  it('is not counted in a game that takes no audience', () => {
    expect(marksOf(() => ({ since: 0 }), { playAlongSeconds: 0 })).toEqual([undefined, undefined, undefined]);
  });

  it('stays in the share of a game that is over', async () => {
    const room = await api.open('jeopardy', { options: { ...WHOLE_CLASS, playAlongSeconds: 10 } });
    await api.act(room, 'host', 'start');
    const { json: fan } = await api.call('POST', `/rooms/${room.code}/audience`, { body: { name: 'Dev' } });
    room.tokens.fan = fan.token;
    const { id } = await openCard(api, room, 0);
    await api.act(room, 'fan', 'play-along', { question: id, text: 'Oslo' });
    await api.act(room, 'host', 'skip');
    await playCard(api, room, 1, { p1: true });
    await api.act(room, 'host', 'next-game', { game: 'wheel' });
    const ask = async (query) =>
      (await api.call('GET', `/rooms/${room.code}/report${query}`, { token: room.tokens.host })).json;
    const { questions } = await ask(`?game=${(await ask('')).earlierGames[0].id}`);
    expect(questions[1]).toMatchObject({ asked: 4, tried: 1, right: 1 });
  });
});
