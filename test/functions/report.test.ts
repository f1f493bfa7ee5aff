import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { adaptHttp } from '../../functions/aws/http-adapter.ts';
import { range } from '../../shared/core/lists.ts';
import { reportSchema } from '../../shared/report/schema.ts';
import { replayOf } from '../../web/report/replay-pack.ts';
import { startInstance } from '../support/instance.ts';
import { openCard, playCard, WHOLE_CLASS } from '../support/lesson.ts';
import { ownInstance } from '../support/own-instance.ts';
import { answerTo, makePack, WRONG } from '../support/packs.ts';

const { api, store } = await ownInstance();

async function lesson(options = {}, players = undefined) {
  const room = await api.open('jeopardy', { options: { ...WHOLE_CLASS, ...options }, players });
  await api.act(room, 'host', 'start');
  return room;
}
const ask = (room, query = '', who = 'host') =>
  api.call('GET', `/rooms/${room.code}/report${query}`, { token: room.tokens[who] });
const reportOf = async (room, query) => reportSchema.parse((await ask(room, query)).json);

describe('the report', () => {
  it('gives every answer to the closed questions, the hardest first, and nothing of the open one', async () => {
    const room = await lesson();
    const easy = await playCard(api, room, 0, { p1: true, p2: true });
    const hard = await playCard(api, room, 1, { p1: 'Paris', p2: ' paris', p3: 'Rome' });
    const open = await openCard(api, room, 2);
    await api.act(room, 'p1', 'answer', { text: 'sealed' });

    const report = await reportOf(room);
    expect(report.hardest).toEqual([hard.id, easy.id]);
    expect(report.questions).toMatchObject([
      { text: easy.text, answer: answerTo(easy), asked: 3, right: 2 },
      {
        asked: 3,
        right: 0,
        mistakes: [
          { response: 'Paris', count: 2 },
          { response: 'Rome', count: 1 },
        ],
      },
    ]);
    expect(report.people[2]).toEqual({
      id: 'p3',
      name: 'Chloé',
      role: 'player',
      score: -200,
      answers: [
        { question: easy.id, response: null, right: false, silence: 'timeout' },
        { question: hard.id, response: 'Rome', right: false },
      ],
    });
    for (const secret of [open.text, answerTo(open), 'sealed']) expect(JSON.stringify(report)).not.toContain(secret);
  });

  it('follows a reversed verdict, and drops a question that undo has opened again', async () => {
    const room = await lesson();
    const first = await playCard(api, room, 0, { p1: false, p2: true, p3: true });
    await playCard(api, room, 1, { p1: true });
    await api.act(room, 'host', 'undo');
    await api.act(room, 'host', 'rule', { player: 'p1', right: true, question: first.id });
    expect((await reportOf(room)).questions).toMatchObject([{ id: first.id, right: 3 }]);
  });

  it('holds the audience, and marks those who were removed', async () => {
    const room = await lesson({ playAlongSeconds: 60, teams: 2 });
    const { json: fan } = await api.call('POST', `/rooms/${room.code}/audience`, { body: { name: 'Dev' } });
    room.tokens.fan = fan.token;
    const question = await openCard(api, room, 0);
    await api.act(room, 'fan', 'play-along', { question: question.id, text: WRONG });
    await api.act(room, 'p2', 'answer', { text: WRONG });
    expect((await reportOf(room)).people.flatMap(({ answers }) => answers)).toEqual([]);
    expect((await ask(room, '', 'fan')).status).toBe(403);

    await api.act(room, 'host', 'skip');
    await api.act(room, 'host', 'rule', { player: 'p2', right: true });
    for (const player of ['p2', fan.id]) await api.act(room, 'host', 'remove', { player });
    const kept = { removed: true, score: 100, answers: [{ response: WRONG, right: true }] };
    expect((await reportOf(room)).people.filter(({ removed }) => removed)).toMatchObject([
      { name: 'Ben', role: 'player', team: 'Tigers', ...kept },
      { name: 'Dev', role: 'audience', ...kept },
    ]);
  });

  it('keeps an earlier game, with its own pack', async () => {
    const room = await lesson();
    const question = await playCard(api, room, 0, { p1: true });
    await api.act(room, 'host', 'next-game', { game: 'wheel', pack: 'india' });
    const { questions, earlierGames } = await reportOf(room);
    expect([questions, earlierGames]).toMatchObject([[], [{ game: 'jeopardy', questions: 1 }]]);
    const earlier = await reportOf(room, `?game=${earlierGames[0].id}`);
    expect([earlier.questions[0].text, earlier.people[0].score]).toEqual([question.text, 100]);
  });

  it('is refused to all but the host, and for a query that makes no sense', async () => {
    const room = await lesson();
    const asked = [['', 'p1'], ['', 'nobody'], ['?game=1'], ['?format=pdf'], ['?limit=0']];
    const replies = await Promise.all(asked.map((args) => ask(room, ...args)));
    expect(replies.map(({ status }) => status)).toEqual([403, 401, 404, 400, 400]);
  });

  it('puts no formula in a file', async () => {
    const room = await lesson({}, ['=1+1', 'Ben']);
    await playCard(api, room, 0, { p1: '@SUM(A1)', p2: true });
    const { data } = Papa.parse((await ask(room, '?format=csv')).bytes.toString());
    expect(data[1]).toEqual(["'=1+1", 'player', '', '-100', '0', '1', "'@SUM(A1)", '0']);
    const parts = unzipSync((await ask(room, '?format=xlsx')).bytes);
    const answers = strFromU8(parts['xl/worksheets/sheet2.xml']);
    expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('>=1+1</t>');
    expect(answers).not.toContain('<f>');
  });

  it('makes a game that the room can play of two missed questions', async () => {
    const room = await lesson();
    const asked = [];
    for (const n of range(6)) asked.push(await playCard(api, room, n, { p1: true, p2: n > 1, p3: n === 5 }));
    const { missed, added, choice } = replayOf(await reportOf(room));
    expect([missed, added]).toEqual([2, 3]);
    expect(choice.pack.questions.map(({ text }) => text)).toEqual(asked.slice(0, 5).map(({ text }) => text));
    await api.act(room, 'host', 'next-game', choice);
    expect((await api.act(room, 'host', 'start')).json.setup.pack.title).toBe('Second chance');
  });
});

describe('a report of 2,000 people by 61 questions', () => {
  let room;
  const ids = range(61).map((n) => `q${100 + n}`);
  beforeAll(async () => {
    const big = startInstance(store.connect());
    room = await big.open('jeopardy', { pack: makePack() });
    const { directory, versions } = big.services.store;
    const entry = await directory.find(room.code, Date.now());
    const { state, receipts, move } = (await versions.latest(entry)).version;
    const filed = ids.map((id, source) => ({ id, source, results: [] }));
    const ledger = Object.fromEntries(ids.map((id) => [id, state.version + 1]));
    const worth = Object.fromEntries(ids.map((id) => [id, 100]));
    const played = { ...state, version: state.version + 1, filed, ledger, worth };
    await versions.append(entry, { receipts, move, state: played });
    const answers = (n) =>
      ids.map((id) => [
        id,
        {
          response: createHash('md5')
            .update(id + n)
            .digest('hex')
            .slice(20),
          right: false,
        },
      ]);
    const members = range(2000).map((n) => ({
      id: `a${n}`,
      name: `Fan ${n}`,
      answers: Object.fromEntries(answers(n)),
    }));
    vi.spyOn(api.services.store.audience, 'all').mockResolvedValue(members);
  });

  const silent = range(2000).map((n) => ({ id: `a${n}`, name: `Fan ${n}`, since: 0, answers: {} }));

  it.each(['answer', 'are silent'])("fits a Lambda's reply, compressed, when all %s", async (kind) => {
    if (kind === 'are silent') api.services.store.audience.all.mockResolvedValueOnce(silent);
    const reply = await adaptHttp(api.app)({
      version: '2.0',
      rawPath: `/api/v1/rooms/${room.code}/report`,
      rawQueryString: '',
      headers: { authorization: `Bearer ${room.tokens.host}`, 'accept-encoding': 'br, gzip' },
      requestContext: { domainName: 'localhost', http: { method: 'GET' }, timeEpoch: Date.now() },
    });
    expect(JSON.stringify(reply).length).toBeLessThan(6 * 2 ** 20);
    const { people } = JSON.parse(gunzipSync(Buffer.from(reply.body, 'base64')).toString());
    expect(people.filter(({ answers }) => answers.length === 61).length).toBe(2000);
  });

  it('comes in parts to a caller who takes no gzip', async () => {
    expect((await ask(room)).json.code).toBe('too_large');
    const { headcount, people } = await reportOf(room, '?offset=2001&limit=5');
    expect([headcount, people.map(({ name }) => name)]).toEqual([2003, ['Fan 1998', 'Fan 1999']]);
  });
});
