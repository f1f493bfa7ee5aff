import { range } from '../../shared/core/lists.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';
import { playCard, WHOLE_CLASS } from '../support/lesson.ts';
import { randomMove } from '../support/moves.ts';
import { answerTo, makePack } from '../support/packs.ts';
import { seeded } from '../support/random.ts';

const TREE = 'Q: Can it fly?\nQ: Does it have feathers?\nA: Owl\nA: Moth\nA: Spoon\n';
/** Enough to push the first ones out of the room's record, on to a page of their own. */
const KEYED_MOVES = 34;

/** The host moves the game on when it waits for nobody. */
export const nextMove = (view, random) =>
  view.waitingFor.length ? randomMove(view, random) : { seat: 'host', action: 'skip' };

/** Fills a store. Gives the rooms' tokens, the keyed moves, and what every reader was told at the end. */
export async function makeDataSet(store) {
  let now = 1_800_000_000_000;
  const random = seeded(1);
  const app = startInstance(store.connect(), { now: () => now, random });
  const [rooms, keyed] = [{}, []];

  async function send(method, path, request) {
    const { status, json } = await app.call(method, path, request);
    if (status >= 400) throw new Error(`${method} ${path}: ${json.detail}`);
    await app.services.pusher.audience.finish();
    return json;
  }
  const owner = (method, path, body) => send(method, path, { token: OWNER_KEY, body });

  function act(room, who, action, body = {}) {
    now += 100;
    const move = {
      path: `/rooms/${room.code}/${action}`,
      token: room.tokens[who],
      body,
      key: `a-key-for-the-move-${keyed.length}`,
    };
    keyed.push(move);
    return send('POST', move.path, move);
  }

  async function begin(name, game, setup, moves = 0) {
    const room = await app.open(game, setup);
    rooms[name] = room;
    await act(room, 'host', 'start');
    for (const _ of range(moves)) {
      const { seat, action, body } = nextMove(await app.view(room), random);
      await act(room, seat, action, body);
    }
    return room;
  }

  const pack = (await owner('POST', '/packs', makePack())).id;
  await owner('PUT', `/packs/${pack}/sharing`, { shared: true });
  const tree = (await owner('POST', '/trees?title=Things', TREE)).id;

  const lesson = await begin('a lesson', 'twenty-questions', { players: ['Asha'], options: { tree } });
  for (const reply of ['no', 'no']) await act(lesson, 'p1', 'tree-guess', { reply });
  await act(lesson, 'p1', 'teach', { thing: 'cat', question: 'Is it alive?', reply: 'yes' });
  const walk = await begin('twenty-questions', 'twenty-questions', { players: ['Asha'], options: { tree } });
  await act(walk, 'p1', 'tree-guess', { reply: 'no' });

  await begin('wheel', 'wheel', { pack, options: { spins: 8 } }, 5);
  await begin('millionaire', 'millionaire', { pack: 'general-knowledge' }, 2);
  await begin('high-low', 'high-low', { players: ['Asha', 'Ben'], options: { draws: 0 } }, KEYED_MOVES);

  const options = { ...WHOLE_CLASS, playAlongSeconds: 10 };
  const finished = await begin('a finished game', 'jeopardy', { options: WHOLE_CLASS });
  await playCard(app, finished, 0, { p1: true, p2: false, p3: false });
  await act(finished, 'host', 'rule', { player: 'p2', right: true });
  await act(finished, 'host', 'end');

  const hall = await begin('jeopardy', 'jeopardy', { options: { ...options, teams: 2 } });
  hall.tokens.member = (await act(hall, null, 'audience', { name: 'Dara' })).token;
  for (const card of [0, 1]) {
    const { waitingFor } = await app.view(hall);
    const { question } = (await act(hall, waitingFor[0], 'choose', { category: 0, card })).game;
    await act(hall, 'member', 'play-along', { question: question.id, text: answerTo(question) });
    await act(hall, (await app.view(hall)).waitingFor[0], 'answer', { text: answerTo(question) });
    // The second question stays open, with a sealed answer in it.
    if (card === 0) await act(hall, 'host', 'skip');
  }

  const reads = [
    ...Object.values(rooms).flatMap(({ code, tokens }) =>
      [tokens.host, tokens.p1, tokens.member].flatMap((token) => (token ? { path: `/rooms/${code}`, token } : [])),
    ),
    ...[finished, hall].map(({ code, tokens }) => ({ path: `/rooms/${code}/report`, token: tokens.host })),
    { path: `/rooms/${hall.code}/audience` },
    ...[`/packs/${pack}/backup`, `/trees/${tree}/backup`].map((path) => ({ path, token: OWNER_KEY })),
  ];
  for (const read of reads) read.reply = await send('GET', read.path, read);
  return { now, pack, tree, rooms, keyed, reads };
}
