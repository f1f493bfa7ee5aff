import { expect, it } from 'vitest';
import { keepWarm } from '../../web/lobby/use-warmth.ts';
import { fakeTimers } from './fake-timers.ts';

const MINUTE = 60_000;

function start(during = (_name: string): void => {}) {
  const timers = fakeTimers();
  const called: string[] = [];
  const stop = keepWarm(async (name) => {
    called.push(name);
    during(name);
    return { functions: ['spin', 'answer'] };
  }, timers);
  return { timers, called, stop };
}

it('warms what the server names, again every four minutes, and gives up after eight rounds', async () => {
  const { timers, called } = start();
  await timers.pass(4 * MINUTE - 1);
  expect(called).toEqual(['rooms', 'spin', 'answer']);
  await timers.pass(1);
  expect(called).toHaveLength(6);
  await timers.pass(24 * 60 * MINUTE);
  expect(called).toHaveLength(24);
});

it('stops at once when the lobby closes', async () => {
  const { timers, called, stop } = start((name) => void (name === 'spin' && stop()));
  await timers.pass(60 * MINUTE);
  expect(called).toEqual(['rooms', 'spin']);
});

it('leaves a busy server alone until the next round', async () => {
  const { timers, called } = start((name) => {
    if (name === 'spin') throw new Error('Busy');
  });
  await timers.pass(4 * MINUTE);
  expect(called).toEqual(['rooms', 'spin', 'rooms', 'spin']);
});
