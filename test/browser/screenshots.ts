import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { startLocalServer } from '../../infra/local/server.ts';
import { Client } from '../../shared/api/client.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { matrixOf } from '../../shared/games/twenty-questions/knowledge.ts';
import { launchBrowser } from '../support/browser.ts';
import { replyFor } from '../support/matrices.ts';
import { seeded } from '../support/random.ts';
import { apiAs, BIG_SCREEN, button, holdPass, openDevice, PHONE, signIn } from './support.ts';

const [site, images] = process.argv.slice(2);
const data = await mkdtemp(join(tmpdir(), 'primetime-'));
const server = await startLocalServer({ host: '127.0.0.1', port: 0, data, site, random: seeded(7), log: () => {} });
const browser = await launchBrowser();
const client = new Client({ url: server.url });

const FAMILY = ['Mum', 'Dad', 'Gran'];
const CLASS = Array.from({ length: 28 }, (_, index) => `Pupil ${index + 1}`);
const SHEET = `Topic,Question,Answer
Cells,Which organelle releases energy from glucose?,Mitochondrion
Cells,What holds a cell's DNA?,The nucleus
Cells,Which part of a plant cell traps light?,Chloroplast
Cells,What are plant cell walls made of?,
Forces,What is the unit of force?,Newton
Forces,Which force slows a sliding box?,Friction
Forces,Which force holds a boat up?,Upthrust`;

async function visit(path, size = BIG_SCREEN, pass = undefined) {
  const { page } = await openDevice(browser, server.url, size);
  if (pass) await holdPass(page, path.split('#')[1], pass);
  await page.goto(path);
  return page;
}

async function shoot(page, name) {
  await page.waitForLoadState('networkidle');
  // Long enough for a scene's entrance to finish.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(images, `${name}.jpg`), quality: 80 });
  console.log(name);
}

async function startGame(game, players, options = {}, pack = undefined) {
  const room = await client.createRoom({ game, options, players, pack });
  const { code, hostToken } = room;
  await client.act(code, hostToken, 'start', {});
  return {
    play: (seat, name, body = {}) => client.act(code, room.players[seat].token, name, body),
    host: (name, body = {}) => client.act(code, hostToken, name, body),
    async shoot(name, { path = '/room', size = BIG_SCREEN, pass = { hostToken, seats: [] } } = {}) {
      const page = await visit(`${path}#${code}`, size, pass);
      await shoot(page, name);
      await page.close();
    },
    seatPass: (seat) => ({ seats: [room.players[seat]] }),
  };
}

async function games() {
  await (await startGame('wheel', FAMILY)).shoot('wheel');
  await (await startGame('jeopardy', FAMILY)).shoot('jeopardy');
  const millionaire = await startGame('millionaire', ['Gran']);
  await millionaire.play(0, 'lifeline', { name: 'flip' });
  await millionaire.shoot('millionaire');
  const highLow = await startGame('high-low', FAMILY.slice(0, 2));
  await highLow.play(0, 'draw-card');
  await highLow.shoot('high-low');
  await guesser();
}

/** Dad thinks of a penguin, and gets his second reply wrong. */
async function guesser() {
  const matrix = matrixOf(BUILT_IN_MATRICES.get('everyday').knowledge());
  const room = await startGame('twenty-questions', ['Dad', 'Gran'], { matrix: 'everyday' });
  let { game } = await room.play(0, 'hint');
  while (game.phase !== 'over') {
    const { length } = game.guesser.turns;
    if (length === 6) await room.shoot('twenty-questions');
    const honest = replyFor(matrix, 'penguin', game);
    const wrong = ['yes', 'probably'].includes(honest) ? 'no' : 'yes';
    ({ game } = await room.play(0, 'tree-guess', { reply: length === 1 ? wrong : honest }));
  }
  await room.shoot('twenty-questions-review');
}

/** Two short quizzes, in which each player knows a share of the answers. */
async function evening() {
  const names = [...FAMILY, 'Grandad', 'Big brother', 'Little sister'];
  const { questions } = await client.json({ path: '/packs/family', token: server.ownerKey });
  const quiz = { game: 'quiz', options: { questions: 10, order: 'shuffled', offerDecoys: true, answerSeconds: 0 } };
  const pack = { title: 'Family night', questions: questions.filter(({ kind }) => !kind).slice(0, 200) };
  const room = await startGame('quiz', names, quiz.options, pack);
  const random = seeded(3);
  async function playOut(knowledge) {
    for (let view = await room.host('next'); view.status === 'playing'; view = await room.host('next')) {
      const { text, choices } = view.game.question ?? {};
      const answer = questions.find((one) => one.text === text)?.answer;
      for (const [seat, share] of answer ? knowledge.entries() : []) {
        const knows = random() < share;
        await room.play(seat, 'answer', { choice: choices.find((one) => (one.text === answer) === knows).letter });
      }
    }
  }
  await playOut([0.8, 0.6, 0.3, 0.6, 0.5, 0.4]);
  await room.host('next-game', quiz);
  await room.host('start');
  await playOut([0.7, 0.4, 0.9, 0.5, 0.3, 0.5]);
  await room.host('next-game', { game: 'wheel', lineUp: [{ game: 'high-low' }, { game: 'millionaire' }] });
  await room.shoot('evening');
  await room.host('end-evening');
  // The awards are given one by one.
  await sleep(20_000);
  await room.shoot('champion');
}

async function classroom() {
  const options = { answering: 'everyone', penalties: false, dailyDoubles: 'off', answerSeconds: 45 };
  const room = await startGame('jeopardy', CLASS, options);
  const { choices } = (await room.play(0, 'choose', { category: 0, card: 0 })).game.question;
  const answerOf = (seat) => (choices ? { choice: 'AABAC'[seat % 5] } : { text: seat % 3 ? 'No idea' : 'A guess' });
  for (let seat = 0; seat < 19; seat++) await room.play(seat, 'answer', answerOf(seat));
  await room.shoot('class');
  await room.shoot('class-phone', { size: PHONE, pass: room.seatPass(20) });
  await room.host('skip');
  await room.shoot('class-console', { path: '/console', size: PHONE });
}

async function presenting() {
  const question = {
    category: 'Cells',
    text: 'Which part of a plant cell traps light?',
    answer: 'Chloroplast',
    note: 'It holds chlorophyll, which absorbs red and blue light and reflects green.',
  };
  const typed = ['Chloroplast', 'chloroplast', 'Chlorophyll', 'cloroplast', 'Cell wall', 'Chloroplast', 'Chlorophyll'];
  const quiz = await startGame('quiz', CLASS, { answerSeconds: 60 }, { title: 'Biology', questions: [question] });
  await quiz.host('next');
  for (let seat = 0; seat < 17; seat++) await quiz.play(seat, 'answer', { text: typed[seat % typed.length] });
  await quiz.shoot('quiz');
  for (let seat = 17; seat < 26; seat++) await quiz.play(seat, 'answer', { text: typed[seat % typed.length] });
  await quiz.host('next');
  await quiz.shoot('reveal');

  const everest = { category: 'Mountains', text: 'How high is Mount Everest?', kind: 'nearest', answer: '8,849 m' };
  const guessing = await startGame('quiz', CLASS.slice(0, 10), {}, { title: 'Geography', questions: [everest] });
  await guessing.host('next');
  const guesses = ['8000', '9000', '8800', '5000', '10000', '12 km', '7500', '29000', '9000', '8500'];
  for (const [seat, text] of guesses.entries()) await guessing.play(seat, 'answer', { text });
  await guessing.shoot('guesses');

  const teams = ['Team 1', 'Team 2', 'Team 3', 'Team 4'];
  const board = await startGame('jeopardy', teams, { answering: 'aloud', dailyDoubles: 'off', minutes: 30 });
  await board.host('choose', { category: 0, card: 1 });
  await board.host('next');
  for (const player of ['p1', 'p3']) await board.host('rule', { player, right: true });
  await board.shoot('whiteboard');
}

async function library() {
  const page = await visit('/packs');
  await shoot(page, 'questions-library');
  const file = { name: 'Year 9 science.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('6 questions', { exact: true }).waitFor();
  await shoot(page, 'questions-preview');
  await button(page, /^Edit/).click();
  await page.waitForURL('**/packs/edit#*');
  await shoot(page, 'questions-editor');
}

/** Six homeworks, in which pupils and topics differ in how often they are right. */
async function teaching() {
  const { get, post } = apiAs(client, server.ownerKey);
  const random = seeded(3);
  const { id, pupils } = await post('/classes', { name: '9B Science', pupils: CLASS.slice(0, 12) });
  const { questions } = await get('/packs/school-science');
  const topics = [...groupBy(questions, ({ category }) => category)].slice(0, 6);
  let homework;
  for (const [week, [title, all]] of topics.entries()) {
    const pack = { title, questions: all.slice(0, 8) };
    await post('/packs', pack);
    homework = (await post(`/classes/${id}/assignments`, { pack, offerDecoys: true })).id;
    const path = `/assignments/${homework}`;
    for (const [place, { pass }] of pupils.entries()) {
      const isLatest = week === topics.length - 1;
      const count = isLatest ? [3, 8, 0, 8][place % 4] : random() < 0.1 ? 0 : 8;
      let { question } = await apiAs(client, pass).get(`${path}/next`);
      for (const { answer } of pack.questions.slice(0, count)) {
        const reply = random() < 1 - (place % 5) / 8 ? { text: answer } : { pass: true };
        question = (await apiAs(client, pass).post(`${path}/answer`, { question: question.id, ...reply })).next
          .question;
      }
    }
  }
  await post('/rooms', { game: 'quiz', pack: 'school-science', class: id });
  const page = await visit('/');
  await signIn(page, server.ownerKey);
  await shoot(page, 'teacher-home');
  await page.goto(`/class/${id}`);
  await shoot(page, 'gradebook');
  const phone = await visit(`/me/${homework}#${pupils[0].pass}`, PHONE);
  await button(phone, 'It’s only mine').click();
  await shoot(phone, 'homework');
}

try {
  await games();
  await classroom();
  await library();
  await presenting();
  await teaching();
  await evening();
} finally {
  await Promise.all([browser.close(), server.stop()]);
  await rm(data, { recursive: true, force: true });
}
