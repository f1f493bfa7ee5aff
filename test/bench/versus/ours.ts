import assert from 'node:assert/strict';
import { join } from 'node:path';
import pMap from 'p-map';
import { range } from '../../../shared/core/lists.ts';
import { Phone } from './phone.ts';
import { DIST, startServer } from './processes.ts';
import { allShow, responseOf } from './screen.ts';

const JOINS_AT_ONCE = 25;
/** No clock runs out, and the reveal does not wait for an audience that has already answered. */
const OPTIONS = { answering: 'everyone', answerSeconds: 0, roundSeconds: 0, dailyDoubles: 'off' };
const PLAY_ALONG = { playAlongSeconds: 0.001 };
const PACK = {
  title: 'Versus',
  questions: range(30).map((index) => ({
    category: `Topic ${index % 6}`,
    text: `Which word is filed as number ${Math.floor(index / 6)} under topic ${index % 6}?`,
    answer: 'Mitochondrion',
    round: 1,
    value: 200 * (Math.floor(index / 6) + 1),
  })),
};

async function openRoom(url, size, role: 'players' | 'audience') {
  const host = new Phone(url);
  const options = { ...OPTIONS, ...(role === 'audience' && PLAY_ALONG) };
  const { code, hostToken } = await host.call('POST', '/rooms', { game: 'jeopardy', options, pack: PACK });
  await host.watch(code, hostToken);
  const enter = async (list, name) => {
    const phone = new Phone(url);
    return phone.watch(code, (await phone.call('POST', `/rooms/${code}/${list}`, { name })).token);
  };
  const phones = await pMap(range(size), (pupil) => enter(role, `Pupil ${pupil}`), { concurrency: JOINS_AT_ONCE });
  const seats = role === 'players' ? phones : [await enter('players', 'Contestant')];
  const screens = [...new Set([host, ...seats, ...phones])];
  await host.move('start');
  await allShow(screens, ({ status }) => status === 'playing');

  let asked = 0;
  let question;
  const resultShown = () => allShow(screens, ({ game }) => game.last?.question.id === question);
  const playAlong = (phone, pupil) =>
    phone.call('POST', `/rooms/${code}/play-along`, { question, text: responseOf(pupil) });
  let picking;
  return {
    phones,
    async ask() {
      const picker = seats.find(({ view }) => view.you.id === host.view.turn);
      picking = picker.move('choose', { category: asked % 6, card: Math.floor(asked / 6) });
      asked++;
      await allShow(screens, ({ game }) => game.question);
      question = host.view.game.question.id;
    },
    async skip() {
      await Promise.all([picking, host.move('skip'), resultShown()]);
    },
    async answer() {
      if (role === 'audience') await Promise.all(phones.map(playAlong));
      const moves = seats.map((seat, pupil) => seat.move('answer', { text: responseOf(pupil) }));
      await Promise.all([picking, ...moves, resultShown()]);
    },
    async checkStored() {
      const { people } = await host.call('GET', `/rooms/${code}/report`);
      const stored = new Map(people.map(({ name, answers }) => [name, answers]));
      for (const pupil of range(size)) {
        const responses = stored.get(`Pupil ${pupil}`).map(({ response }) => response);
        assert.deepEqual(responses, Array(asked).fill(responseOf(pupil)));
      }
    },
    close: () => screens.map((screen) => screen.close()),
  };
}

/** The built command, as it is run on a laptop. */
export async function startOurs() {
  const serve = [join(DIST, 'cli', 'main.js'), 'serve', '--host', '127.0.0.1', '--port', '0', '--data'];
  const { url, stop } = await startServer((folder) => [...serve, folder]);
  return {
    openClass: (size) => openRoom(url, size, 'players'),
    openAudience: (size) => openRoom(url, size, 'audience'),
    stop,
  };
}
