import { groupBy } from '../../shared/core/lists.ts';
import { pooled, type Tally } from './marks.ts';

/** A week's answers. It starts at midnight on Monday, in the teacher's own zone. */
export interface Week extends Tally {
  start: number;
}

const DAYS = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });

export function dayOf(at: number): string {
  return DAYS.format(at);
}

/** It goes by the calendar, since a week in which the clocks change is not 168 hours long. */
function weekStart(at: number): number {
  const day = new Date(at);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7)).getTime();
}

/** Oldest first. A week in which nothing was asked is left out, so that a holiday is not drawn as a zero. */
export function byWeek(tallies: (Tally & { at: number })[]): Week[] {
  const asked = tallies.filter((tally) => tally.asked > 0);
  const weeks = [...groupBy(asked, ({ at }) => weekStart(at))];
  return weeks.map(([start, some]) => ({ start, ...pooled(some) })).sort((a, b) => a.start - b.start);
}
