import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parsePlayOptions } from '../../cli/play/options.ts';
import { play } from '../../cli/play/session.ts';
import { Terminal } from '../../cli/play/terminal.ts';
import type { JeopardyView } from '../../shared/games/jeopardy/contract.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { built } from '../support/build.ts';
import { PETS_SHEET } from '../support/matrices.ts';
import { answerTo, BONES, LIFE_CYCLE, makePack, PRIMES, packOf } from '../support/packs.ts';
import { startServer, type TestServer } from '../support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'primetime-'));
let now = 1_800_000_000_000;
let server: TestServer;
let main: string;

beforeAll(async () => {
  server = await startServer({ site: scratch, now: () => now });
  main = join(await built('cli'), 'main.js');
});
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

function screenOf(...streams) {
  const screen = {
    text: '',
    shows: (text) => vi.waitFor(() => expect(screen.text).toContain(text), { timeout: 20_000 }),
  };
  for (const stream of streams)
    stream.setEncoding('utf8').on('data', (text) => {
      screen.text += text;
    });
  return screen;
}

function seated(names, ...more) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const flags = ['--url', server.url, ...more, ...names.flatMap((name) => ['--name', name])];
  const done = play(new Terminal(input, output, () => {}), server.url, parsePlayOptions(flags, {}));
  onTestFinished(() => {
    input.end();
    return done;
  });
  return { screen: screenOf(output), type: (keys) => input.write(keys) };
}

/** Opens a room from the terminal, and stops in its lobby. */
async function hosted(game, names, options) {
  const flags = Object.entries(options).flatMap(([key, value]) => ['--option', `${key}=${value}`]);
  const { screen, type } = seated(names, game, ...flags);
  await screen.shows('[S] Start');
  return { screen, type, code: /Room (\w+):/.exec(screen.text)[1] };
}

/** Seats players in a room that somebody else hosts, and starts the game. */
async function joined(game, { names = ['Asha'], pack = makePack(), options = {} } = {}) {
  const { code, hostToken } = await server.client.createRoom({ game, pack, options });
  const { screen, type } = seated(names, '--join', code);
  const host = (name, body = {}) => server.client.act(code, hostToken, name, body);
  await screen.shows('Waiting for the host');
  await host('start');
  return { screen, host, code, type, view: () => server.client.view(code) };
}

function launch(...args: string[]) {
  const child = spawn(process.execPath, [main, 'play', ...args], { env: { ...process.env, XDG_DATA_HOME: scratch } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, screen: screenOf(child.stdout, child.stderr), closed: once(child, 'close') };
}

async function piped(keys: string, ...args: string[]): Promise<string> {
  const { child, screen, closed } = launch(...args);
  child.stdin.end(keys);
  expect((await closed)[0], screen.text).toBe(0);
  return screen.text;
}

test('a third player in a duel is named as watching', async () => {
  const { screen } = await joined('high-low', { names: ['Asha', 'Ben', 'Cy'] });
  await screen.shows('Watching: Cy. A duel is for two players.');
});

test('the host is told how much of the pack is used, and where the round leads', async () => {
  const text = await piped('\tr\t', 'wheel', '--option', 'spins=5');
  expect(text).toContain('Uses at most 10 of 600 questions.');
  expect(text).toMatch(/Next round.*End this last round, and the game/s);
});

test('Millionaire takes 1 for 50:50, 2 for Flip, Q to quit and a letter in either case', async () => {
  const { screen, type } = await joined('millionaire');
  type('z112Qa');
  await screen.shows('Game over');
  expect(screen.text).toContain('left at question 1 with ₹0 (50:50 used at question 1, Flip used at question 1)');
  expect(screen.text.match(/not one of the choices/g)).toHaveLength(2);
});

test('a question and its note keep their typed lines, but no control characters', async () => {
  const questions = makePack().questions.map((one, n) => ({ ...one, text: `Verse ${n}\n\x1b[2JRoses`, note: 'A\nB' }));
  const { screen, type } = await joined('jeopardy', {
    pack: { title: 'Poems', questions },
    options: { dailyDoubles: 'off' },
  });
  type('11');
  await screen.shows('\n  [2JRoses');
  type('no idea\n');
  await screen.shows('A\n  B');
});

test('Jeopardy buzzes at the first keystroke, and a half-typed answer goes when its clock runs out', async () => {
  const { screen, type, view } = await joined('jeopardy', { options: { dailyDoubles: 'off' } });
  type('11k');
  await vi.waitFor(async () => expect((await view()).deadline).toBe(now + 15_000), { timeout: 20_000 });
  now += 16_000;
  await screen.shows('Asha is out of time');
  type('12');
  await screen.shows('for 200');
  type(`${answerTo(((await view()).game as JeopardyView).question as QuestionView)}x\x7f\r\n`);
  await screen.shows('Asha is right');
  expect((await view()).players[0].score).toBe(200);
});

test('players at one keyboard do not see each other’s Final answers until the last is in', async () => {
  const { screen, type, host } = await joined('jeopardy', { names: ['Asha', 'Ben'] });
  await host('next-round');
  await host('next-round');
  await screen.shows('Final Jeopardy');
  type('0\n0\nmarmalade\n');
  await vi.waitFor(() => expect(screen.text.match(/Type your answer/g)).toHaveLength(2), { timeout: 20_000 });
  expect(screen.text).not.toContain('marmalade');
  type('\n');
  await screen.shows('Asha is wrong: "marmalade"');
});

test('a guest follows the room into its next game', async () => {
  const { screen, type, host } = await joined('wheel');
  type(' ');
  await screen.shows('Asha spins: ');
  await host('next-game', { game: 'high-low', options: { mode: 'predict', draws: 1 } });
  await host('start');
  await screen.shows('Deck 52');
  type(' h');
  await screen.shows('Asha called higher.');
});

test('at one keyboard each seat has a buzzer, and the others may buzz after a miss', async () => {
  const options = { answering: 'buzzer', dailyDoubles: 'off' };
  const { screen, type, view } = await joined('jeopardy', { names: ['Asha', 'Ben'], options });
  type('11');
  await screen.shows('Wait for the buzzers');
  now = ((await view()).game as JeopardyView).buzzOpensAt + 100;
  type('2');
  await vi.waitFor(async () => expect((await view()).replied).toEqual(['p2']), { timeout: 20_000 });
  now += 301;
  await screen.shows('Ben buzzes first');
  type('marmalade\n');
  await screen.shows('Ben is wrong');
  type('1');
  await screen.shows('Asha buzzes first');
  expect(screen.text).not.toContain('moved on');
});

test('in a class of teams a pupil sees the pause, their own verdict, a count, and the winning team', async () => {
  const options = { answering: 'everyone', teams: 2, dailyDoubles: 'off' };
  const { screen, type, host, view, code } = await joined('jeopardy', { options });
  for (const name of 'BCDEFGH') await server.client.join(code, name);
  await host('pause');
  await screen.shows('The game is paused');
  await host('resume');
  type('11');
  await screen.shows('Type your answer');
  type(`${answerTo(((await view()).game as JeopardyView).question as QuestionView)}\n`);
  await screen.shows('Waiting for the others');
  await host('skip');
  await screen.shows('Scores: Comets (Asha) 25 | Tigers 0');
  await host('end');
  await screen.shows('Won by Comets.');
  expect(screen.text).toMatch(/Asha is right.*\n1 of 8 is right/);
});

test('Millionaire takes 3 to ask the audience, and a locked-in answer waits for it', async () => {
  const { screen, type, view, code } = await joined('millionaire', { options: { playAlongSeconds: 30 } });
  const { token } = await server.client.joinAudience(code, 'Fan');
  const { id } = ((await view()).game as JeopardyView).question as QuestionView;
  await server.client.playAlong(code, token, { question: id, choice: 'B' });
  type('3');
  await screen.shows('The audience (1): A 0%, B 100%');
  type('a');
  await screen.shows('The audience is still answering');
});

test('the host at the keyboard seats bots, judges an answer, and pauses from the menu', async () => {
  const options = ['judging=host', 'dailyDoubles=off', 'answerSeconds=0'].flatMap((one) => ['--option', one]);
  const text = await piped('11marmalade\ny\tp', 'jeopardy', '--bot', 'easy', '--bot', 'hard', ...options);
  expect(text).toMatch(/Host, your verdict. Player: "marmalade".*Player 100 \| Bot \w+ 0 \| Bot \w+ 0.*is paused/s);
});

test('a guest sees a title card, the reveal with how the room answered, and who has moved', async () => {
  const questions = makePack(2, 1).questions.map((one) => ({ ...one, note: 'Why\x1b[2J so' }));
  const { screen, type, host, code } = await joined('quiz', { pack: packOf(questions) });
  const others = await Promise.all([...'BCDEFG'].map((name) => server.client.join(code, name)));
  await screen.shows('Round 1 of 2: Topic 1\n1 question');
  await host('next');
  type('marmalade\n');
  for (const [index, { token }] of others.entries()) {
    await server.client.act(code, token, 'answer', { text: index < 4 ? 'key 1000' : 'Marmalade' });
  }
  await screen.shows('4 said "key 1000", which is right.\n3 said "marmalade".\nThe answer: key 1000\nWhy[2J so');
  await host('next');
  await screen.shows('5.    0  Asha');
  await host('adjust', { player: 'p1', by: 500 });
  await host('end');
  await screen.shows('1.  500  Asha  up 4 places');
  expect(screen.text.match(/The answer:/g)).toHaveLength(1);
});

test('the host goes through a Quiz with Space, and changes a verdict at the reveal', async () => {
  const { screen, type } = await hosted('quiz', ['Asha', 'Ben'], { questions: 1, answerSeconds: 0 });
  type('s \ts marmalade\n\nv1 ');
  await screen.shows('Won by Asha.');
  expect(screen.text).toMatch(/> Back to the game.*Ben passes.*Accept "marmalade" from Asha.*1. {2}100 {2}Asha/s);
});

test('each kind of question is answered with a line of text', async () => {
  const pack = packOf([BONES, LIFE_CYCLE, PRIMES]);
  const { screen, type, host, view } = await joined('quiz', { pack, names: ['Asha', 'Ben'] });
  await host('next');
  type('lots\n300\n200\n');
  await screen.shows('Low to high: 200 — [206] — 300');
  expect(screen.text).toContain('Answer with one number, in a unit that fits.');
  for (const right of [LIFE_CYCLE.choices, PRIMES.answers]) {
    const { choices } = (await host('next')).game.question;
    type(`${right.map((text) => choices.find((one) => one.text === text).letter).join(' ')}\n\n`);
    await screen.shows(`A: ${choices[0].text}`);
    await screen.shows(`Asha is right: "${right.join(', ')}"`);
  }
  expect((await view()).players.map(({ score }) => score)).toEqual([200, 100]);
});

test('the host breaks a tie that is seen only at the end', async () => {
  const { screen, type } = await hosted('quiz', ['Asha', 'Ben'], { questions: 1, answerSeconds: 0 });
  type('s x\nx\n b1\n2\n ');
  await screen.shows('Won by Ben.');
  expect(screen.text).toContain('The lead is shared by Asha and Ben.');
});

test('where answers are aloud the host picks, marks and wagers for a player who has no device', async () => {
  const { screen, type, code } = await hosted('jeopardy', [], { answering: 'aloud', dailyDoubles: 'off' });
  await server.client.join(code, 'Ben');
  await screen.shows('Ben joins.');
  type('s12r9\n1 2\n c1\n m13 ');
  await screen.shows('The numbers go from 1 to 2.');
  await screen.shows('Move for Ben');
  type(' \tr\tr0\nm150\n w2\n ');
  await screen.shows('Game over');
  expect(screen.text).toContain('Marks: (1) Player | (2) Ben: right');
  expect(screen.text).toMatch(/from 0 to 200.*1. {2}50 {2}Ben/s);
});

test('a limited time is counted down, and its end is told', async () => {
  const { screen, host } = await joined('quiz', { options: { minutes: 10 } });
  await screen.shows('About 10 minutes are left.');
  await host('next');
  await host('next');
  now += 9.8 * 60_000;
  await host('next');
  await screen.shows('Time is nearly up');
});

test('a Millionaire run that has had its time says so', async () => {
  const { screen, type, view } = await joined('millionaire', { options: { minutes: 5 } });
  const question = ((await view()).game as JeopardyView).question as QuestionView;
  now += 5 * 60_000;
  type(question.choices.find(({ text }) => text === answerTo(question)).letter);
  await screen.shows("Asha's time was up after question 1.");
});

test('control and bidirectional characters in a pack never reach the screen', async () => {
  const pack = packOf(makePack().questions.map((one) => ({ ...one, text: `a\x1b[2Jb\u202ec\x9bd ${one.text}` })));
  const { screen } = await joined('millionaire', { pack });
  await screen.shows('a[2Jbcd Riddle');
  expect(screen.text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test('20 Questions shows the reply that led away from a thing that the tree has', async () => {
  const file = 'Q: Is it alive?\nA: cat\nA: spoon\n';
  const { id } = await server.client.json({ method: 'POST', path: '/trees', token: server.ownerKey, file });
  const { screen, type } = await joined('twenty-questions', { options: { tree: id } });
  type('nna cat\nDoes it purr?\ny');
  await screen.shows('Our ways parted at this question: Is it alive?\nYou said no. For "a cat" I expected yes.');
});

async function loadMatrix(file) {
  return (await server.client.json({ method: 'POST', path: '/matrices', token: server.ownerKey, file })).id;
}

test('the guesser takes "probably", offers what it knows for a slip, and shows where it disagreed', async () => {
  const matrix = await loadMatrix('Thing,Is it alive?\npenguin,yes\nspoon,no\nfork,no\ncup,no\nmug,no');
  const { screen, type } = await joined('twenty-questions', { options: { matrix } });
  type('onnnnnpengiun\n1');
  await screen.shows('It was "penguin".');
  expect(screen.text).toContain('We disagreed on: Is it alive?\n  You said: Probably not. I expected: Yes.');
});

test('a guess survives the next question while it is typed, and one at the same keyboard has a key', async () => {
  const options = { matrix: await loadMatrix(PETS_SHEET) };
  const { code, hostToken } = await server.client.createRoom({ game: 'twenty-questions', options });
  const thinker = seated(['Asha', 'Cy'], '--join', code);
  await thinker.screen.shows('Waiting for the host');
  const rival = seated(['Ben'], '--join', code);
  await rival.screen.shows('Waiting for the host');
  await server.client.act(code, hostToken, 'start', {});
  await rival.screen.shows('Can you guess it first?');
  rival.type('ho');
  thinker.type('1cat\nwu');
  await rival.screen.shows('Turn 2 of 20');
  expect(rival.screen.text).toContain('It is not: cat.');
  rival.type('rse\n');
  await rival.screen.shows('Ben guesses "horse".');
  await thinker.screen.shows('Ben guesses "horse".');
  thinker.type('r');
  await rival.screen.shows('Game over');
  expect((await server.client.view(code)).winners).toEqual(['p3']);
});

test('the private server remembers a lesson, and a second game at once gets a folder of its own', async () => {
  const game = ['twenty-questions', '--option', 'tree=blank'];
  expect(await piped('n\na cat\nDoes it purr?\ny\n', ...game)).toContain('I will know that next time');
  const first = launch(...game);
  await first.screen.shows('Question 1: Does it purr?');
  expect(await piped('', ...game)).toMatch(/lessons will not be kept.*My guess: computer/s);
  first.child.kill('SIGINT');
  expect((await first.closed)[0]).toBe(130);
  expect(first.screen.text.trimStart()).toMatch(/^★ 20 QUESTIONS[^{]*$/);
}, 60_000);

test('a pipe is read no faster than it is played', async () => {
  const input = new PassThrough();
  const terminal = new Terminal(input, new PassThrough(), () => {});
  input.write('yy');
  const choices = [{ key: 'Y', label: 'Yes', value: true }];
  await terminal.choose(choices);
  expect(input.isPaused()).toBe(true);
  await terminal.choose(choices);
  expect(input.isPaused()).toBe(false);
});

test('Ctrl+C is heard in raw mode, and the terminal is put back', async () => {
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: vi.fn() });
  const terminal = await new Promise<Terminal>((interrupted) => {
    const made: Terminal = new Terminal(input, new PassThrough(), () => interrupted(made));
    setImmediate(() => input.write('\x03'));
  });
  terminal.restore();
  expect(input.setRawMode.mock.calls).toEqual([[true], [false]]);
});

test.each([
  [['chess'], 'The games are wheel'],
  [['--join', 'ABCDEF'], '--join needs --url'],
  [['--url', 'laptop'], '--url takes an address'],
  [['--option', 'spins'], 'KEY=VALUE'],
  [['--bot', 'genius'], 'easy, medium or hard'],
  [['--url', 'http://127.0.0.1', '--join', 'ABCDEF', '--bot', 'easy'], 'host adds the bots'],
])('%j is refused with what to do instead', (args, advice) => {
  expect(() => parsePlayOptions(args, {})).toThrow(advice);
});

test('plays Millionaire together, with Fastest Finger and then a part for the seat that waits', async () => {
  const { screen, type, code } = await hosted('millionaire', ['Asha', 'Ben'], { together: true });
  type('s');
  await screen.shows('Fastest Finger');
  type('abcd\n\n');
  await screen.shows('2. Ben: no answer');
  await screen.shows('Asha is in the hot seat. Play along');
  type('a');
  await screen.shows('[Q] Quit');
  type('a');
  await screen.shows('Right when playing along: Ben');
  expect((await server.client.view(code)).game.last.results).toMatchObject([{ player: 'p1' }, { along: true }]);
});
