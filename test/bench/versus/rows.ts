import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../measure.ts';

const CLASS = 30;
const CARDS = 30;
/** Lets a server finish what it does after it has broadcast, so that no sample pays for another. */
const REST_MS = 10;

async function timed(work) {
  await sleep(REST_MS);
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Each room's median. The rooms take turns, so that a busy moment falls on all of them alike. */
async function sample(opening, questions, measure) {
  const rooms = await Promise.all(opening);
  const samples = rooms.map(() => []);
  for (let question = 0; question < questions; question++) {
    for (const [index, room] of rooms.entries()) samples[index].push(await measure(room));
  }
  for (const room of rooms) room.close();
  return samples.map(median);
}

async function timeMove(room) {
  const ms = await timed(room.ask);
  await room.skip();
  return ms;
}

async function timeAnswers(room) {
  await room.ask();
  const ms = await timed(room.answer);
  await room.checkStored();
  return ms;
}

/** To the phone that gets most, from the pick to the result. */
async function countKilobytes(room) {
  const before = room.phones.map((phone) => phone.bytes());
  await timeAnswers(room);
  await sleep(REST_MS);
  return Math.max(...room.phones.map((phone, index) => phone.bytes() - before[index])) / 1000;
}

const classes = (servers) => servers.map((server) => server.openClass(CLASS));

function against(most, [ours, file, memory]) {
  return { figures: [ours, file, memory], unit: 'ms', result: ours / file, most, of: 'times its file figure' };
}

/** Every server plays the same unmeasured questions first, so that none is timed while its code is being compiled. */
export async function warmUp(servers) {
  await sample(classes(servers), 3, timeAnswers);
  await sample(classes(servers), CARDS - 1, timeMove);
}

/** `servers` are ours, then boardgame.io over files and in memory. The slowest row is last. */
export const ROWS = {
  move: {
    work: 'A move reaches the last of 30 phones',
    run: async (servers) => against(1.5, await sample(classes(servers), CARDS - 1, timeMove)),
  },
  class: {
    work: '30 answer at once, until every screen has the result',
    run: async (servers) => against(0.4, await sample(classes(servers), 7, timeAnswers)),
  },
  bytes: {
    work: 'Bytes to one phone, for a question that 30 answer',
    async run(servers) {
      const figures = await sample(classes(servers), 3, countKilobytes);
      return { figures, unit: 'kB', result: figures[0], most: 20, of: 'kB' };
    },
  },
  crowd: {
    work: '2,000 of the audience answer at once, until every screen has the result',
    async run([ours]) {
      const [few, many] = await sample([ours.openAudience(200), ours.openAudience(2000)], 3, timeAnswers);
      return { figures: [many], unit: 'ms', result: many / few, most: 12, of: `times 200's ${few.toFixed(0)} ms` };
    },
  },
  hall: {
    work: '300 answer at once (ours as an audience), until every screen has the result',
    async run(servers) {
      const figures = [];
      for (const server of servers) figures.push(...(await sample([server.openAudience(300)], 1, timeAnswers)));
      return against(0.05, figures);
    },
  },
};
