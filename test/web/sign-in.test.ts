import { expect, test } from 'vitest';
import { graceUntil, phaseOf } from '../../web/sign-in/lesson/timetable.ts';
import { keyIn } from '../../web/sign-in/pasted-key.ts';

const MINUTE = 60_000;

test.each([
  [' abc.def \n', 'abc.def'],
  ['https://quiz.example.org/sign-in#abc.def', 'abc.def'],
  ['http://localhost:5500/owner#a%2Bb%3D', 'a+b='],
  ['quiz.example.org/sign-in#abc.def', 'abc.def'],
  ['#100%', '100%'],
  ['an#owner-key', 'an#owner-key'],
])('the key in %j is %j', (pasted, key) => {
  expect(keyIn(pasted)).toBe(key);
});

test.each([
  [6, 'on'],
  [5, 'closing'],
  [1, 'last-moments'],
  [0, 'over'],
])('with %d minutes left a lesson is %s', (minutes, phase) => {
  expect(phaseOf(60 * MINUTE, (60 - minutes) * MINUTE)).toBe(phase);
});

test('a game’s grace runs from the end of the lesson, however late that is noticed', () => {
  expect(graceUntil(60 * MINUTE, 10 * MINUTE)).toBe(30 * MINUTE);
  expect(graceUntil(60 * MINUTE, 500 * MINUTE)).toBe(80 * MINUTE);
});
