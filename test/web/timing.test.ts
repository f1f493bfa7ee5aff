import { expect, test, vi } from 'vitest';
import type { View } from '../../shared/games/views.ts';
import { createOnce, DOUBLE_TAP_MS } from '../../web/room/connection/once.ts';
import { createClock } from '../../web/room/time/clock.ts';
import { createSuspense } from '../../web/room/time/suspense.ts';
import { fakeTimers } from './fake-timers.ts';

test('the clock ignores a slow reply, and catches up after the device slept', async () => {
  const timers = fakeTimers();
  const clock = createClock(timers.now);
  clock.sync(50_000);
  await timers.pass(3000);
  clock.sync(51_000);
  expect(clock.now()).toBe(53_000);
  clock.sync(900_000);
  expect(clock.now()).toBe(900_000);
});

test('views queue behind a suspense, in order, and each waits only from its own arrival', async () => {
  const timers = fakeTimers();
  const shownAt = new Map<number, number>();
  const suspense = createSuspense({
    ...timers,
    suspenseMs: (_, next) => (next.version === 3 ? 0 : 3000),
    show: ({ version }) => shownAt.set(version, shownAt.get(version) ?? timers.now()),
  });
  for (const version of [1, 2, 3, 4]) {
    suspense.push({ version } as View);
    await timers.pass(500);
  }
  await timers.pass(10_000);
  expect([...shownAt.keys()]).toEqual([1, 2, 3, 4]);
  expect([...shownAt.values()]).toEqual([0, 3500, 3500, 4500]);
});

test('a double tap plays once, whether the reply is slow or beats the second tap', async () => {
  const timers = fakeTimers();
  const once = createOnce(timers.now);
  const slow = vi.fn(() => new Promise<boolean>((done) => timers.after(2000, () => done(true))));
  void once('spin', slow);
  await timers.pass(1000);
  expect(await once('spin', slow)).toBe(false);

  const quick = async (): Promise<boolean> => true;
  expect([await once('skip', quick), await once('skip', quick)]).toEqual([true, false]);
  await timers.pass(DOUBLE_TAP_MS);
  expect(await once('skip', quick)).toBe(true);
});

test('the next seat may make the same move at once', async () => {
  const once = createOnce(fakeTimers().now);
  const pass = (seat: string): Promise<boolean> => once('pass', async () => true, seat);
  expect([await pass('p1'), await pass('p1'), await pass('p2')]).toEqual([true, false, true]);
});
