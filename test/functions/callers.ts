import { quickDatabaseOver } from '../simulation/quick-sdk.ts';
import { openStore } from '../simulation/store.ts';
import { OWNER_KEY, RecordingWatchers, startInstance } from '../support/instance.ts';
import { packOf } from '../support/packs.ts';
import { seeded } from '../support/random.ts';

const MINUTE_MS = 60_000;

/** A classroom computer, which the teacher with this key has paired if there is one. */
async function computerOf(send, key?: string, minutes = 60) {
  const computer = await send('POST /pairings');
  if (key) await send(`PUT /pairings/${computer.code}`, key, { minutes });
  return computer;
}

/** One of everything that a teacher can have. `marker` is in each name, title, question and answer. */
async function furnish(send, { id, key }, marker: string) {
  const questions = [1, 2].map((n) => ({ category: marker, text: `${marker} ${n}?`, answer: `${marker} key ${n}` }));
  const pack = (await send('POST /packs', key, { ...packOf(questions), title: `${marker} pack` })).id;
  await send(`POST /packs/${pack}/link`, key);
  // The owner's matrices are the whole site's.
  const sheet = `Thing,Is it?\n${marker} one,yes\n${marker} two,no`;
  const matrix = id === 'owner' ? undefined : await send(`POST /matrices?title=${marker}`, key, sheet);
  if (matrix) matrix.thing = (await send(`GET /matrices/${matrix.id}/things?search=one`)).things[0].id;
  const names = ['Asha', 'Ben'].map((name) => `${name} ${marker}`);
  const { id: classId, pupils } = await send('POST /classes', key, { name: `${marker} class`, pupils: names });
  const [pupil, { id: classmateId, pass: replacedPass }] = pupils;
  const [classmate] = (await send(`POST /classes/${classId}/passes`, key, { pupils: [classmateId] })).pupils;

  const homework = (await send(`POST /classes/${classId}/assignments`, key, { pack })).id;
  const { question } = await send(`GET /assignments/${homework}/next`, pupil.pass);
  await send(`POST /assignments/${homework}/answer`, pupil.pass, { question: question.id, text: `${marker} guess` });

  const options = { answerSeconds: 0, playAlongSeconds: 10 };
  const { code, hostToken } = await send('POST /rooms', key, { game: 'quiz', options, pack, class: classId });
  const seat = await send(`POST /rooms/${code}/players`, pupil.pass);
  // Anybody who has a room's code may read its audience's names.
  const member = await send(`POST /rooms/${code}/audience`, undefined, { name: 'Sam' });
  let view = await send(`POST /rooms/${code}/start`, key);
  while (!view.moves.includes('answer')) view = await send(`POST /rooms/${code}/next`, key);
  view = await send(`POST /rooms/${code}/answer`, seat.token, { text: `${marker} guess` });
  while (view.game.number < 2) view = await send(`POST /rooms/${code}/next`, key);
  const game = (await send(`GET /classes/${classId}/gradebook`, key)).columns.find(({ kind }) => kind === 'game').id;

  const room = { code, host: hostToken, player: seat.token, audience: member.token };
  const computer = await computerOf(send, key);
  return { id, key, marker, pack, matrix, classId, pupil, classmate, replacedPass, homework, game, room, computer };
}

/** The owner and two teachers, each with one of everything, and a token of every kind that there is or once was. */
export async function gatherCallers() {
  const table = openStore();
  let now = 1_800_000_000_000;
  const common = { now: () => now, random: seeded(7), sleep: async () => {}, watchers: new RecordingWatchers() };
  const another = (platform = {}) => startInstance(quickDatabaseOver(table), { ...common, ...platform });
  const api = another();
  async function send(address: string, token?: string, body?: object | string) {
    const { status, json } = await api.call(...address.split(' '), { token, body });
    if (status >= 400) throw new Error(`${address}: ${json.detail}`);
    return json;
  }
  const invite = (name: string) => send('POST /teachers', OWNER_KEY, { name });

  const neverPaired = await computerOf(send);
  const owner = await furnish(send, { id: 'owner', key: OWNER_KEY }, 'Ocelot');
  const teacher = await furnish(send, await invite('First'), 'Tapir');
  const colleague = await furnish(send, await invite('Second'), 'Coati');
  const [ended, signedOut] = [await computerOf(send, teacher.key, 1), await computerOf(send, teacher.key)];
  await send(`DELETE /pairings/${signedOut.code}`, signedOut.key);
  const [left, rekeyed] = [await invite('Third'), await invite('Fourth')];
  const leftBehind = await computerOf(send, left.key);
  await send(`DELETE /teachers/${left.id}/key`, OWNER_KEY);
  await send(`POST /teachers/${rekeyed.id}/key`, OWNER_KEY);
  await api.services.pusher.audience.finish();
  now += MINUTE_MS;

  const { player, audience, host } = teacher.room;
  const callers = {
    nobody: undefined,
    'a made-up token': 'made-up',
    'a made-up key': `${teacher.id}.made-up`,
    ...{ player, audience, host },
    owner: OWNER_KEY,
    teacher: teacher.key,
    computer: teacher.computer.key,
    "the computer's code": teacher.computer.code,
    "the computer's code with a made-up secret": `${teacher.computer.code}.made-up`,
    'an unpaired computer': neverPaired.key,
    'a computer whose time is up': ended.key,
    'a computer that was signed out': signedOut.key,
    'a withdrawn key': left.key,
    "a withdrawn key's computer": leftBehind.key,
    'a replaced key': rekeyed.key,
    'another teacher': colleague.key,
    "another teacher's computer": colleague.computer.key,
    pupil: teacher.pupil.pass,
    classmate: teacher.classmate.pass,
    "another class's pupil": colleague.pupil.pass,
    'a replaced pass': teacher.replacedPass,
  };
  return { api, another, table, send, owner, teacher, colleague, callers };
}
