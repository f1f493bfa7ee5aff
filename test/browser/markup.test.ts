import { expect } from 'vitest';
import { openStudio, test } from './studio.ts';
import { BIG_SCREEN, holdPass, sumsPack } from './support.ts';

const { server, open } = await openStudio();

const markup = (word) => `<u id=x>${word}</u>`;

async function watch({ code, hostToken }) {
  const { page, faults } = await open(BIG_SCREEN);
  await holdPass(page, code, { hostToken, seats: [] });
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  await page.goto(`/room#${code}`);
  async function showsAsText(...words) {
    for (const word of words) await page.getByRole('main').getByText(markup(word)).first().waitFor();
    expect(await page.locator('#x').count()).toBe(0);
    expect([faults, [...hosts]]).toEqual([[], [new URL(server.url).host]]);
  }
  return { page, showsAsText };
}

test('markup in a name, a question or an answer stays text, and nothing comes from another site', async () => {
  const { client } = server;
  const marked = { category: markup('topic'), text: markup('clue'), answer: markup('key'), note: markup('note') };
  const questions = sumsPack().questions.map((_, n) => ({ ...marked, text: `${marked.text} ${n}` }));
  const options = { answerSeconds: 0, dailyDoubles: 'off' };
  const pack = { title: markup('title'), questions };
  const room = await client.createRoom({ game: 'jeopardy', options, pack, players: [markup('name')] });
  const { code, hostToken, players } = room;
  const { page, showsAsText } = await watch(room);
  await showsAsText('name');
  await client.act(code, hostToken, 'start', {});
  await client.act(code, players[0].token, 'choose', { category: 0, card: 0 });
  await showsAsText('name', 'clue');
  await client.act(code, players[0].token, 'answer', { text: markup('zebra') });
  await showsAsText('key', 'note', 'zebra');
  await page.goto(`/console#${code}`);
  await showsAsText('key', 'zebra');
  await page.goto(`/report#${code}`);
  await page.getByRole('button', { name: 'Show names and scores' }).click();
  await showsAsText('name', 'clue');
});

test('markup in a lesson stays text', async () => {
  const { client } = server;
  const newRoom = () => client.createRoom({ game: 'twenty-questions', options: { tree: 'blank' }, players: ['Ada'] });
  const [teacher, learner] = await Promise.all([newRoom(), newRoom()]);
  const play = ({ code, players }, name, body) => client.act(code, players[0].token, name, body);
  await client.act(teacher.code, teacher.hostToken, 'start', {});
  await play(teacher, 'tree-guess', { reply: 'no' });
  await play(teacher, 'teach', { thing: markup('thing'), question: markup('lesson'), reply: 'yes' });
  await client.act(learner.code, learner.hostToken, 'start', {});
  const { showsAsText } = await watch(learner);
  await showsAsText('lesson');
  await play(learner, 'tree-guess', { reply: 'yes' });
  await showsAsText('thing');
});
