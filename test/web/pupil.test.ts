import { describe, expect, test } from 'vitest';
import { ApiError } from '../../shared/api/transport.ts';
import { agendaOf, dueInWords, progressInWords } from '../../web/pupil/agenda.ts';
import { withFittingPass } from '../../web/pupil/fitting-pass.ts';
import { AWAKE_MS, createLookout, LOOK_MS } from '../../web/pupil/lookout.ts';
import { readPass } from '../../web/pupil/read-pass.ts';
import { createSignIn, LAPSE_MINUTES, mayBeTheirsToo } from '../../web/pupil/sign-in.ts';
import { fakeStorage } from './fake-storage.ts';
import { fakeTimers } from './fake-timers.ts';

const ASHA = { id: 'a', name: 'Asha', pass: 'BCDF-GHJK-LMNP', class: { id: 's', name: 'Science' } };
const BEN = { id: 'b', name: 'Ben', pass: 'QRST-VWXZ-BCDF', class: ASHA.class };
const IN_FRENCH = { id: 'c', name: 'Asha K', pass: 'ZZZZ-GHJK-LMNP', class: { id: 'f', name: 'French' } };
const LAPSE_MS = LAPSE_MINUTES * 60_000;

describe('signing in', () => {
  function browser() {
    const device = fakeStorage();
    const clock = { now: 0 };
    function openTab() {
      const tab = fakeStorage();
      const forget = (store) => store.write('seats', undefined);
      return { tab, ...createSignIn({ device, tab, now: () => clock.now, forget }) };
    }
    return { device, clock, openTab };
  }

  test('until a pupil says that the device is their own, their pass and name stay in the tab', () => {
    const { device, openTab } = browser();
    const first = openTab();
    first.enter(ASHA);
    expect(first.check()).toMatchObject({ ...ASHA, whose: undefined });
    expect(device.contents()).not.toMatch(/BCDF|Asha/);
    expect(openTab().check()).toBeUndefined();
    first.settle('own');
    expect(openTab().check()).toMatchObject({ ...ASHA, whose: 'own' });
    first.settle('shared');
    expect(device.contents()).not.toMatch(/BCDF|Asha/);
  });

  test.each([
    ['shared', 'shared'],
    ['own', undefined],
  ] as const)('the next pupil at a device that was %s finds it %s', (said, found) => {
    const tab = browser().openTab();
    tab.enter(ASHA);
    tab.settle(said);
    tab.enter(BEN);
    expect(tab.check()).toEqual({ ...BEN, whose: found, passes: [BEN] });
  });

  test('a shared device lapses after a spell of disuse, and a touch that comes too late does not revive it', () => {
    const { clock, openTab } = browser();
    const tab = openTab();
    tab.enter(ASHA);
    clock.now += LAPSE_MS - 1;
    tab.touch();
    clock.now += LAPSE_MS - 1;
    expect(tab.check()).toMatchObject(ASHA);
    clock.now += 1;
    tab.touch();
    expect(tab.check()).toBeUndefined();
    expect(tab.tab.contents()).toBe('');
  });

  test("a pupil's own device never lapses, and takes their new pass without asking again", () => {
    const { clock, openTab } = browser();
    const tab = openTab();
    tab.enter(ASHA);
    tab.settle('own');
    clock.now += 1000 * LAPSE_MS;
    openTab().enter({ ...ASHA, pass: BEN.pass });
    expect(tab.check()).toMatchObject({ ...ASHA, pass: BEN.pass, whose: 'own' });
  });

  test('another pass in another tab signs the first pupil out, seats and all', () => {
    const { device, openTab } = browser();
    const first = openTab();
    first.enter(ASHA);
    for (const store of [device, first.tab]) store.write('seats', 'her seat');
    openTab().enter(BEN);
    expect(first.check()).toBeUndefined();
    expect(first.tab.contents() + device.contents()).not.toMatch(/her seat|BCDF/);
  });

  function inTwoClasses() {
    const { device, openTab } = browser();
    const [science, french] = [openTab(), openTab()];
    science.enter(ASHA);
    science.settle('own');
    science.tab.write('seats', 'her seat');
    french.enter(IN_FRENCH, true);
    return { device, openTab, science, french };
  }

  test('each tab of her own device keeps its class and its seats, and a new one opens on the last that she chose', () => {
    const { openTab, science } = inTwoClasses();
    expect(science.check()).toEqual({ ...ASHA, whose: 'own', passes: [ASHA, IN_FRENCH] });
    expect(science.tab.read('seats')).toBe('her seat');
    expect(openTab().check()).toMatchObject(IN_FRENCH);
    science.enter(ASHA);
    expect(openTab().check()).toMatchObject({ ...ASHA, passes: [ASHA, IN_FRENCH] });
  });

  test.each([
    ['she leaves', (tab) => tab.leave()],
    ['somebody else signs in', (tab) => tab.enter(BEN)],
    ['the device turns out to be shared', (tab) => tab.settle('shared')],
  ])('no pass stays on the device or in another tab once %s', (_when, act) => {
    const { device, science, french } = inTwoClasses();
    act(french);
    expect(science.check()).toBeUndefined();
    expect(device.contents() + science.tab.contents()).not.toMatch(/LMNP|Asha/);
  });

  test('a pass that stops working goes alone, and the last one signs her out', () => {
    const { french } = inTwoClasses();
    french.dropPass(IN_FRENCH.pass);
    expect(french.check()).toMatchObject({ ...ASHA, passes: [ASHA] });
    french.dropPass(ASHA.pass);
    expect(french.check()).toBeUndefined();
  });

  test('a class has one pass, even if she was put on its list afresh', () => {
    const { french } = inTwoClasses();
    french.enter({ ...ASHA, id: 'afresh' }, true);
    expect(french.check()).toMatchObject({ passes: [{ id: 'afresh' }, IN_FRENCH] });
  });

  test('a device that remembers a lone pass with no class still opens, and takes another', () => {
    const { device, openTab } = browser();
    const remembered = { id: ASHA.id, name: ASHA.name, pass: ASHA.pass };
    device.write('pupil', { id: ASHA.id, usedAt: 0, remembered });
    openTab().enter(IN_FRENCH, true);
    expect(openTab().check()).toMatchObject({ passes: [remembered, IN_FRENCH] });
  });
});

test.each([
  ['another class', 'own', [ASHA], IN_FRENCH, true],
  ['another class on a shared device', 'shared', [ASHA], IN_FRENCH, false],
  ['a classmate', 'own', [ASHA], BEN, false],
  ['a classmate, with another class to lose', 'own', [ASHA, IN_FRENCH], BEN, true],
  ['a class that is held', 'own', [ASHA, IN_FRENCH], { ...IN_FRENCH, pass: 'newer' }, false],
] as const)('whether to ask about the pass of %s', (_what, whose, passes, offered, asks) => {
  expect(mayBeTheirsToo({ ...ASHA, whose, passes: [...passes] }, offered)).toBe(asks);
});

test('the pass in sight is tried first, and the next only if that one does not fit', async () => {
  const pupil = { ...IN_FRENCH, whose: 'own' as const, passes: [ASHA, IN_FRENCH] };
  const answering = (statuses) =>
    withFittingPass(pupil, async ({ id }) => {
      if (statuses[id]) throw new ApiError({ status: statuses[id], code: 'not_found', title: '', detail: '' });
      return id;
    }).catch(({ problem }) => problem.status);
  const tries = [{}, { c: 404 }, { c: 401 }, { c: 409 }, { c: 404, a: 401 }];
  expect(await Promise.all(tries.map(answering))).toEqual(['c', 'a', 'a', 409, 404]);
});

test.each([
  [0, '8 questions'],
  [3, '3 of 8 answered'],
  [8, '8 left to put right'],
])('homework with %i wrong answers is listed as %j', (asked, text) => {
  expect(progressInWords({ id: '', title: '', at: 0, due: null, right: 0, done: 0, total: 8, asked })).toBe(text);
});

test.each([
  ['bcdf ghjk–lmnp ', { pass: ASHA.pass }],
  [`https://example.org/me#${ASHA.pass}`, { pass: ASHA.pass }],
  ['bcdf-ghjk-lmn', { mistake: 'A pass has 12 letters, and you have typed 11.' }],
  ['bcdf-ghjk-lm0p', { mistake: 'No pass has “0” in it. Look at that one again.' }],
])('the pass in %j', (typed, read) => {
  expect(readPass(typed)).toEqual(read);
});

test('work is listed soonest first, and finished work apart', () => {
  const work = (id, due, done, total = 5) => ({ id, title: id, at: 0, due, done, total, right: done, asked: done });
  const all = [work('any time', null, 0), work('done', 1, 5), work('later', 9, 4), work('late', 2, 0)];
  const { toDo, finished } = agendaOf([...all, work('none missed', 3, 0, 0)]);
  expect(toDo.map(({ id }) => id)).toEqual(['late', 'later', 'any time']);
  expect(finished.map(({ id }) => id)).toEqual(['none missed', 'done']);
});

test('a due time is worded by the calendar, not by the hours that are left', () => {
  const at = (day, hour) => new Date(2030, 0, day, hour).getTime();
  expect(dueInWords(at(31, 23), at(31, 22))).toMatch(/^Due today at /);
  expect(dueInWords(at(32, 1), at(31, 22))).toMatch(/^Due tomorrow at /);
  expect(dueInWords(at(33, 1), at(31, 22))).not.toMatch(/today|tomorrow/);
  expect(dueInWords(at(31, 21), at(31, 22))).toMatch(/You can still do it/);
});

test('live games are looked for only while the page is in sight and has been touched lately', async () => {
  const timers = fakeTimers();
  const page = { isVisible: true, looks: 0, isResting: false };
  const lookout = createLookout({
    timers,
    isVisible: () => page.isVisible,
    look: () => Promise.reject(page.looks++),
    onResting: (isResting) => Object.assign(page, { isResting }),
  });
  lookout.rouse();
  lookout.rouse();
  await timers.pass(10 * AWAKE_MS);
  expect(page).toMatchObject({ looks: AWAKE_MS / LOOK_MS, isResting: true });

  page.looks = 0;
  lookout.rouse();
  page.isVisible = false;
  await timers.pass(10 * LOOK_MS);
  expect(page.looks).toBe(1);

  page.isVisible = true;
  lookout.rouse();
  lookout.stop();
  await timers.pass(10 * LOOK_MS);
  expect(page.looks).toBe(2);
});
