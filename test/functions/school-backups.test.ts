import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  mergedClass,
  mergedGame,
  mergedLog,
  mergedRound,
  mergedWork,
} from '../../functions/teaching/backup/merging.ts';
import { tidySchool } from '../../functions/teaching/tidy.ts';
import { DAY_MS } from '../../shared/core/days.ts';
import { range } from '../../shared/core/lists.ts';
import { NO_WORK } from '../../shared/school/work.ts';
import { startDatabase } from '../support/dynalite.ts';
import { OWNER_KEY, startInstance } from '../support/instance.ts';

let now = 1000 * DAY_MS;
let store;
let site;
beforeAll(async () => {
  store = await startDatabase();
  site = startInstance(store.connect(), { now: () => now++ });
});
afterAll(() => store.stop());

const call = async (method, path, body, token = OWNER_KEY) => (await site.call(method, path, { token, body })).json;
const statusOfPass = async ({ pass }) => (await site.call('GET', '/me', { token: pass })).status;

async function partsOf(path) {
  const parts = [];
  for (let from = ''; from !== undefined; ) {
    const { part, next } = await call('GET', `${path}/backup?from=${from}`);
    parts.push(part);
    from = next;
  }
  return parts;
}

async function scene() {
  const { id, pupils } = await call('POST', '/classes', { name: '7B', pupils: ['Asha', 'Ben', 'Chloé'] });
  const path = `/classes/${id}`;
  const pack = { title: 'Zoo', questions: [{ text: 'Which purrs?', answer: 'cat' }] };
  const { id: column } = await call('POST', `${path}/assignments`, { pack });
  await call('POST', `/assignments/${column}/answer`, { question: '0-0-0', text: 'cat' }, pupils[0].pass);
  const [part] = await partsOf(path);
  const gradebook = () => call('GET', `${path}/gradebook`);
  return { path, pupils, column, part, gradebook, restore: () => call('PUT', `${path}/backup`, part) };
}

function workOf(responses, more = {}) {
  const answers = responses.map((response, place) => ({ place, response, right: response === 'yes', at: place }));
  const again = answers.filter(({ right }) => !right).map(({ place }) => place);
  return { ...NO_WORK, answers, again, tries: answers.length, ...more };
}

it('brings back a deleted pupil and column for good, but not the pass', async () => {
  const { path, pupils, column, gradebook, restore } = await scene();
  const before = await gradebook();
  await call('DELETE', `${path}/pupils/${pupils[0].id}`);
  await call('DELETE', `${path}/columns/${column}`);
  expect((await restore()).notes.join()).toMatch(/back with no pass.*Asha.*"Zoo" had been deleted/);
  await tidySchool(site.services);
  const after = await gradebook();
  expect(after.pupils.at(-1)).toEqual(before.pupils[0]);
  expect(after.columns).toEqual(before.columns);
  expect(await Promise.all(pupils.map(statusOfPass))).toEqual([401, 200, 200]);
});

it('brings back a deleted class, with only the passes that worked until then', async () => {
  const { path, pupils, gradebook, restore } = await scene();
  const before = await gradebook();
  await call('POST', `${path}/passes`, { pupils: [pupils[1].id] });
  await call('DELETE', `${path}/pupils/${pupils[2].id}`);
  await call('DELETE', path);
  expect(await restore()).toMatchObject({
    outcome: 'added',
    notes: [expect.stringContaining('deleted'), expect.stringContaining('Ben and Chloé')],
  });
  now += 2 * DAY_MS;
  await tidySchool(site.services);
  expect(await gradebook()).toEqual(before);
  expect(await Promise.all(pupils.map(statusOfPass))).toEqual([200, 401, 401]);
});

it('keeps a class that had lapsed for 30 days, and a backup does not put that off', async () => {
  const { path, restore } = await scene();
  now += 500 * DAY_MS;
  expect((await restore()).notes).toEqual([expect.stringContaining('erased again in 30 days')]);
  now += 29 * DAY_MS;
  expect((await call('GET', `${path}/backup`)).part.list.name).toBe('7B');
  now += 3 * DAY_MS;
  expect((await call('GET', `${path}/backup`)).code).toBe('not_found');
});

it("refuses another pupil's pass, a class with no teacher, and any key but the owner's own", async () => {
  const { path, pupils, part } = await scene();
  expect((await call('PUT', '/classes/twin/backup', part)).detail).toMatch(/belongs to another pupil/);
  expect((await call('GET', '/classes/twin')).code).toBe('not_found');
  expect(await statusOfPass(pupils[0])).toBe(200);
  expect((await call('PUT', '/classes/t0123456789ab-x/backup', part)).detail).toMatch(/teacher first/);
  const lesson = await call('POST', '/pairings');
  await call('PUT', `/pairings/${lesson.code}`, {});
  expect((await call('GET', `${path}/backup`, undefined, lesson.key)).code).toBe('forbidden');
});

it('moves a column that is too long for one part, with all of its work', async () => {
  const { path, pupils, part } = await scene();
  const [{ heading, sheet }] = part.columns;
  const work = workOf(['x'.repeat(800_000)]);
  const long = { heading: { ...heading, id: 'long' }, sheet, work: pupils.map(({ id }) => ({ pupil: id, work })) };
  await call('PUT', `${path}/backup`, { columns: [long], practice: [] });
  const pieces = (await partsOf(path)).flatMap(({ columns }) => columns.filter((one) => one.heading.id === 'long'));
  expect(pieces.map((one) => one.work.length)).toEqual([2, 1]);
  expect(pieces.flatMap((one) => one.work.map(({ pupil }) => pupil))).toEqual(pupils.map(({ id }) => id).sort());
});

it('leaves out work that fits other questions than the site has under that id', async () => {
  const { path, pupils, part, gradebook } = await scene();
  const [{ heading, sheet }] = part.columns;
  const longer = {
    heading: { ...heading, size: 2 },
    sheet: { ...sheet, tasks: [...sheet.tasks, ...sheet.tasks] },
    work: [{ pupil: pupils[1].id, work: workOf(['no', 'no']) }],
  };
  const before = await gradebook();
  expect((await call('PUT', `${path}/backup`, { columns: [longer], practice: [] })).notes[0]).toMatch(
    /other questions/,
  );
  expect(await gradebook()).toEqual(before);
});

describe('merging', () => {
  it('leaves out a namesake, and the pupils for whom a class has no room', () => {
    const pupil = (id, name = id) => ({ id, name, passHash: id });
    const here = { id: 'c', name: '7B', usedAt: 0, deleted: [], pupils: range(199).map((n) => pupil(`p${n}`)) };
    const saved = { name: '7B', usedAt: 0, pupils: [pupil('twin', 'P0'), pupil('last'), pupil('surplus')] };
    expect(mergedClass(here, saved, 0).pupils.slice(199)).toEqual([pupil('last')]);
  });

  it.each([
    ['the backup has gone further', workOf(['no']), workOf(['no', 'yes']), workOf(['no', 'yes'])],
    ['the site has', workOf(['no', 'yes']), workOf(['no']), workOf(['no', 'yes'])],
    [
      'the site has put one right',
      workOf(['no'], { again: [] }),
      workOf(['no'], { tries: 9 }),
      workOf(['no'], { again: [] }),
    ],
    ['both have answered', workOf(['yes']), workOf(['no', 'no']), workOf(['yes', 'no'])],
  ])('keeps every answer of the site where %s', (_case, here, saved, merged) => {
    expect(mergedWork(here, saved)).toEqual(merged);
    expect(mergedWork(merged, saved)).toEqual(merged);
  });

  it("takes a game's later marks with the site's matches, and brings back an erased player", () => {
    const player = (id, marks, more) => ({ id, name: id, marks, ...more });
    const game = (version, ...players) => ({ version, tasks: range(version).map((n) => ({ text: `${n}?` })), players });
    const mended = { pupil: 'asha', isMended: true };
    expect(mergedGame(game(1, player('a', '1', mended)), game(2, player('a', '10', { pupil: 'ben' })))).toEqual(
      game(2, player('a', '10', mended)),
    );
    const erased = { id: 'a', name: '', pupil: null, isMended: true, marks: '' };
    expect(mergedGame(game(2, erased), game(1, player('a', '1', { pupil: 'ben' })))).toEqual(
      game(2, player('a', '1 ', { pupil: 'ben' })),
    );
  });

  it('logs the answers of a round of practice that a later one replaces, once', () => {
    const round = (number, salt) => ({ number, salt, tasks: [{ text: '?', answer: '!' }], work: workOf(['yes']) });
    const here = { log: { upTo: 0, reviews: [] }, round: round(1, 'here') };
    const saved = { log: { upTo: 1, reviews: [{ print: 7, right: false, at: 50 }] }, round: round(2, 'there') };
    const log = mergedLog(here, saved);
    expect(log).toMatchObject({ upTo: 1, reviews: [{ at: 0 }, { at: 50 }] });
    expect(mergedRound(here.round, saved.round)).toBe(saved.round);
    expect(mergedLog({ log, round: saved.round }, saved)).toEqual(log);
  });
});
