import { expect, it } from 'vitest';
import { parseRequest } from '../../shared/core/parse.ts';
import { writtenPackSchema } from '../../shared/questions/schema.ts';
import { startInstance, OWNER_KEY as token } from '../support/instance.ts';
import { ownInstance } from '../support/own-instance.ts';
import { makePack } from '../support/packs.ts';

const { api, store } = await ownInstance();
const LARGE = makePack(120, 5);

/** The jobs that a request gives away, each with its arguments. */
async function jobsOf(...request) {
  const jobs = [];
  function runJob(job, ...args) {
    jobs.push({ name: job.name, args });
    return api.services.runJob(job, ...args);
  }
  const { status, json } = await startInstance(store.connect(), { runJob }).call(...request);
  return { status, json, jobs, names: jobs.map(({ name }) => name) };
}

it.each([
  ['/packs/fit', (pack) => pack, 'packFit'],
  ['/packs', (pack) => pack, 'checkBody'],
  ['/packs/game-fit', (pack) => ({ game: 'quiz', pack }), 'checkBody'],
  ['/rooms', (pack) => ({ game: 'quiz', pack }), 'checkBody'],
])('a large pack sent to %s is checked by a job, and a small one waits for none', async (path, bodyOf, job) => {
  const [large, small] = await Promise.all(
    [LARGE, makePack()].map((pack) => jobsOf('POST', path, { token, body: bodyOf(pack) })),
  );
  expect([large.names, small.names]).toEqual([[job], []]);
  expect(large.status).toBeLessThan(300);
});

it('a large body is refused in the same words as a small one', async () => {
  const detailOf = async (body) => (await api.call('POST', '/packs/game-fit', { body })).json.detail;
  for (const fault of [{ options: { nonsense: 1 } }, { game: 'chess' }]) {
    const small = await detailOf({ game: 'quiz', ...fault });
    expect(small).toMatch(/nonsense|game/);
    expect(await detailOf({ game: 'quiz', pack: LARGE, ...fault })).toBe(small);
  }
});

it('a small report is made at once, and its spreadsheet by a job', async () => {
  const { code, tokens } = await api.open('quiz');
  const report = (query) => jobsOf('GET', `/rooms/${code}/report${query}`, { token: tokens.host });
  expect(await report('')).toMatchObject({ status: 200, names: [] });
  expect(await report('?format=csv')).toMatchObject({ status: 200, names: ['writtenReport'] });
});

it('nothing after the first empty text in a pack is looked at', () => {
  const next = {
    get text() {
      return expect.unreachable();
    },
  };
  const questions = [{ text: 'Why?', answer: 'So', accept: [''] }, next];
  expect(() => parseRequest(writtenPackSchema, { title: 'Test', questions })).toThrow('questions.0.accept.0');
});

it('only a teacher is given pictures, whatever the query says', async () => {
  const optionsFor = async (sender) =>
    (await jobsOf('POST', '/packs/import?withPictures=true', { body: 'Why?\tBecause\n', ...sender })).jobs[0].args[1];
  expect(await optionsFor({})).toEqual({ withPictures: false });
  expect(await optionsFor({ token })).toEqual({ withPictures: true });
});

it('the OpenAPI document says what a refused import may carry', async () => {
  const { paths } = (await api.call('GET', '/openapi.json')).json;
  const { schema } = paths['/packs/import'].post.responses.default.content['application/problem+json'];
  expect(Object.keys(schema.properties)).toEqual([
    'status',
    'code',
    'title',
    'detail',
    'formatId',
    'table',
    'encoding',
  ]);
  expect(schema.required).not.toContain('table');
});
