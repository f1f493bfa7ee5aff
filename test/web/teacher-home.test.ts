import { afterEach, expect, test, vi } from 'vitest';
import { readSetup } from '../../shared/games/registry.ts';
import { tailorToClass, usualClassPlan } from '../../web/setup/class-plan.ts';
import { planFor, withPlanRules } from '../../web/setup/plan.ts';
import { lastClassPlan, remember } from '../../web/setup/remembered.ts';
import { deviceStore, tabStore } from '../../web/storage.ts';
import { dueOf, inAWeek, partsOf } from '../../web/teacher/due.ts';
import { matching, offersOf, playedFirst } from '../../web/teacher/pack-offers.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  tabStore.write('setting.ABCD', undefined);
  const kept = ['jeopardy', 'quiz'].flatMap((kind) => [`options.${kind}`, `seating.${kind}`]);
  for (const key of ['setting', 'class-plan', ...kept]) deviceStore.write(key, undefined);
});

const taken = ({ kind, options }) => readSetup(kind, options).options;
const small = { size: 30, builtIn: false };

test.each([
  [30, 40, { questions: 0, order: 'pack', playAlongSeconds: 0 }],
  [31, 41, { questions: 20, order: 'shuffled', playAlongSeconds: 30 }],
])('one click plays %i questions with %i pupils', (size, pupils, options) => {
  const plan = tailorToClass(usualClassPlan(), { size, builtIn: false }, pupils);
  expect(plan.kind).toBe('quiz');
  expect(taken(plan)).toMatchObject({ answering: 'everyone', offerDecoys: true, ...options });
});

test('the audience of a large class is not carried to a small one', () => {
  remember(tailorToClass(usualClassPlan(), small, 100), 'ABCD');
  expect(taken(tailorToClass(lastClassPlan(), small, 25)).playAlongSeconds).toBe(0);
});

test('only a set-up in which every pupil answers becomes the class’s game', () => {
  const board = planFor('jeopardy', 'class');
  remember(board, 'ABCD');
  remember(withPlanRules(board, { answering: 'buzzer' }), 'ABCD');
  remember(planFor('quiz', 'pub'), 'ABCD');
  expect(lastClassPlan()).toEqual(board);
});

test('a due time is in the teacher’s zone, and a week keeps its hour when the clocks change', () => {
  vi.stubEnv('TZ', 'America/New_York');
  const due = inAWeek(Date.parse('2027-03-11T03:00Z'));
  expect(new Date(due).toISOString()).toBe('2027-03-18T03:59:00.000Z');
  expect(partsOf(due)).toEqual({ date: '2027-03-17', time: '23:59' });
  expect(dueOf({ date: '2027-03-17', time: '' })).toBe(due);
  expect(dueOf({ date: '', time: '09:00' })).toBeNull();
});

test('packs are offered own first, recent ones before those, and are found by any words', () => {
  const listed = (title, more) => ({ id: title, title, size: 1, builtIn: false, shared: false, ...more });
  const draft = (title, saved) => ({ id: title, saved, pack: { title, questions: [{ text: '?', answer: '!' }] } });
  const offers = offersOf(
    [
      listed('Art', { builtIn: true }),
      listed('Bees'),
      listed('Unité 10', { etag: 'a' }),
      listed('Unité 9', { etag: 'b' }),
    ],
    [draft('Copy', { changed: false }), draft('Edited', { changed: true }), draft('New')],
  );
  const titles = (some) => some.map(({ title }) => title);
  expect(titles(offers)).toEqual(['Edited', 'New', 'Unité 9', 'Unité 10', 'Bees', 'Art']);
  expect(titles(playedFirst(offers, [{ title: 'Art' }, { title: 'New' }])).slice(0, 3)).toEqual([
    'Art',
    'New',
    'Edited',
  ]);
  expect(titles(matching(offers, ' 9 UNITE'))).toEqual(['Unité 9']);
});
