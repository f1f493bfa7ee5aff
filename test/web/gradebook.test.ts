import { afterEach, expect, test, vi } from 'vitest';
import { faultsOf, namesOf, turnedRound, withRoster } from '../../web/classes/roster.ts';
import { bandOf, inPercent, pooled, stageOf, weakestFirst } from '../../web/gradebook/marks.ts';
import { groupsInOrder, reviewOrder } from '../../web/gradebook/review.ts';
import { byWeek } from '../../web/gradebook/weeks.ts';

afterEach(() => vi.unstubAllEnvs());

const of = (right, asked) => ({ right, asked });
const listed = (...names) => withRoster([], { names, notes: [] });

test('an absence is no zero, in a cell, an average or the order of pupils', () => {
  expect([undefined, of(0, 0), of(0, 4)].map(inPercent)).toEqual(['–', '–', '0%']);
  expect(inPercent(pooled([of(9, 10), undefined, of(0, 2)]))).toBe('75%');
  expect(weakestFirst([of(0, 0), of(4, 4), of(0, 4)], (one) => one)).toEqual([of(0, 4), of(4, 4), of(0, 0)]);
});

test('a band follows the number that is shown', () => {
  const marks = [of(159, 200), of(79, 100), of(1, 2), of(49, 100), undefined];
  expect(marks.map(bandOf)).toEqual(['strong', 'fair', 'fair', 'weak', undefined]);
});

test('homework is finished when every question has had its first answer', () => {
  const marks = [undefined, ...[0, 2, 3].map((asked) => ({ ...of(0, asked), total: 3 })), { ...of(0, 0), total: 0 }];
  expect(marks.map(stageOf)).toEqual(['waiting', 'waiting', 'started', 'finished', 'finished']);
});

test("weeks run from Monday in the teacher's zone, across a change of the clocks, and skip a holiday", () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  const on = (time, tally) => ({ at: Date.parse(time), ...tally });
  const weeks = byWeek([
    on('2026-09-28T09:00+13:00', of(1, 4)),
    on('2026-09-21T00:00+12:00', of(1, 2)),
    on('2026-09-27T23:59+13:00', of(2, 2)),
    on('2026-10-06T09:00+13:00', of(0, 0)),
  ]);
  expect(weeks).toEqual([
    { start: Date.parse('2026-09-21T00:00+12:00'), ...of(3, 4) },
    { start: Date.parse('2026-09-28T00:00+13:00'), ...of(1, 4) },
  ]);
});

test('near misses come first, and keep their place once they are ruled on', () => {
  const [right, near] = [{ response: 'Paris' }, { response: 'Pariss', near: true }];
  const asked = { ...of(3, 4), groups: [right, near] };
  const others = [of(2, 4), of(1, 4)].map((tally) => ({ ...tally, groups: [] }));
  expect(reviewOrder([...others, asked])).toEqual([2, 1, 0]);
  const ruled = { response: 'Pariss', ruled: true };
  expect(groupsInOrder({ groups: [right, ruled] }, asked)).toEqual([ruled, right]);
});

test('a list points out what the server would refuse, and ignores an emptied line', () => {
  const entries = listed('Zoë', 'ZOË ', 'Zoe', 'ada', '', ' ', 'x'.repeat(61));
  expect(faultsOf(entries, ['Ada'])).toEqual(['twice', 'twice', undefined, 'inClass', undefined, undefined, 'long']);
  expect(namesOf(entries)).toHaveLength(5);
});

test('swapping turns only the names that were read last, and can be undone', () => {
  const first = withRoster([], { names: ['Ada Lovelace'], turned: ['Lovelace Ada'] });
  const both = withRoster(first, { names: ['Turing Alan'], turned: ['Alan Turing'] });
  expect(namesOf(turnedRound(both))).toEqual(['Ada Lovelace', 'Alan Turing']);
  expect(turnedRound(turnedRound(both))).toEqual(both);
});
