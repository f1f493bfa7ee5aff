import { afterEach, expect, test, vi } from 'vitest';
import { readSetup } from '../../shared/games/registry.ts';
import { earlierCopy, noteCopy } from '../../web/library/received.ts';
import { tailorToClass, usualClassPlan } from '../../web/setup/class-plan.ts';
import { planFor, withPlanRules } from '../../web/setup/plan.ts';
import { lastClassPlan, remember } from '../../web/setup/remembered.ts';
import { deviceStore, tabStore } from '../../web/storage.ts';
import { dueOf, inAWeek, partsOf } from '../../web/teacher/due.ts';
import { notYetDue } from '../../web/teacher/homework/current.ts';
import { matching, offersOf, playedFirst } from '../../web/teacher/pack-offers.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  tabStore.write('setting.ABCD', undefined);
  const kept = ['jeopardy', 'quiz'].flatMap((kind) => [`options.${kind}`, `seating.${kind}`]);
  for (const key of ['setting', 'class-plan', 'gift-copies', ...kept]) deviceStore.write(key, undefined);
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

const listed = (title, more) => ({ id: title, title, size: 1, builtIn: false, shared: false, ...more });
const draft = (title, saved, questions = [{ text: '?', answer: '!' }]) => ({
  id: title,
  saved,
  pack: { title, questions },
});

test('homework is current until it is due, and the soonest comes first', () => {
  const assignments = [null, 300, 100, 200, null].map((due, at) => ({ at, due }));
  expect(notYetDue(assignments, 100).map(({ at }) => at)).toEqual([3, 1, 4, 0]);
});

test('an edited pack is offered once, as edited, and a draft with nothing to ask is not offered', () => {
  const library = ['Bees', 'Cats'].map((title) => listed(title, { etag: 'a' }));
  const drafts = [
    draft('Bees 2', { id: 'Bees', changed: true }),
    draft('Emptied', { id: 'Cats', changed: true }, []),
    draft('Deleted', { id: 'Dogs', changed: true }),
    draft('Blank', undefined, []),
  ];
  expect(offersOf(library, drafts).map(({ choice, edits, source }) => [choice, edits, source])).toEqual([
    ['draft=Bees 2', 'pack=Bees', 'own'],
    ['pack=Cats', undefined, 'own'],
    ['draft=Deleted', undefined, 'draft'],
  ]);
});

test('a link’s copy is remembered for as long as the teacher has it, and the link is not kept', () => {
  const link = 'pack.a-long-secret';
  const [first, second] = ['First', 'Second'].map((title) => listed(title, { etag: 'a' }));
  for (const { id } of [first, second]) noteCopy(link, id);
  expect(earlierCopy(link, [first, second])).toBe(second);
  expect(earlierCopy(link, [first])).toBe(first);
  expect(earlierCopy(link, [listed('First')]), 'a colleague’s, which they have shared').toBeUndefined();
  expect(earlierCopy('pack.another-one', [first])).toBeUndefined();
  expect(JSON.stringify(deviceStore.read('gift-copies'))).not.toContain('a-long');
});

test('packs are offered own first, recent ones before those, and are found by any words', () => {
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
