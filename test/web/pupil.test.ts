import { describe, expect, test } from 'vitest';
import { agendaOf, dueInWords } from '../../web/pupil/agenda.ts';
import { AWAKE_MS, createLookout, LOOK_MS } from '../../web/pupil/lookout.ts';
import { readPass } from '../../web/pupil/read-pass.ts';
import { createSignIn, LAPSE_MINUTES } from '../../web/pupil/sign-in.ts';
import { fakeStorage } from './fake-storage.ts';
import { fakeTimers } from './fake-timers.ts';

const ASHA = { id: 'a', name: 'Asha', pass: 'BCDF-GHJK-LMNP' };
const BEN = { id: 'b', name: 'Ben', pass: 'QRST-VWXZ-BCDF' };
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
    expect(first.check()).toEqual({ ...ASHA, whose: undefined });
    expect(device.contents()).not.toMatch(/BCDF|Asha/);
    expect(openTab().check()).toBeUndefined();
    first.settle('own');
    expect(openTab().check()).toEqual({ ...ASHA, whose: 'own' });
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
    expect(tab.check()).toEqual({ ...BEN, whose: found });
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
    expect(tab.check()).toEqual({ ...ASHA, pass: BEN.pass, whose: 'own' });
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
