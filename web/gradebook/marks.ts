import { sum } from '../../shared/core/lists.ts';
import type { Gradebook, Mark, Topic } from '../../shared/school/contract/replies.ts';

export type Tally = Pick<Mark, 'right' | 'asked'>;
export type Column = Gradebook['columns'][number];
export type Pupil = Gradebook['pupils'][number];
export type Band = 'strong' | 'fair' | 'weak';
export type Stage = 'waiting' | 'started' | 'finished';

/** The least percentage of each of the upper bands. */
export const BANDS = { strong: 80, fair: 50 } as const;

/** Each question counts once, so a short game weighs less than a long homework, and an absence weighs nothing. */
export function pooled(tallies: (Tally | undefined)[]): Tally {
  return { right: sum(tallies.map((one) => one?.right ?? 0)), asked: sum(tallies.map((one) => one?.asked ?? 0)) };
}

/** Undefined if nothing was asked, which is not a zero. */
function percentOf(tally: Tally | undefined): number | undefined {
  return tally?.asked ? Math.round((100 * tally.right) / tally.asked) : undefined;
}

export function inPercent(tally: Tally | undefined): string {
  return tally?.asked ? `${percentOf(tally)}%` : '–';
}

export function bandOf(tally: Tally | undefined): Band | undefined {
  const percent = percentOf(tally);
  if (percent === undefined) return undefined;
  if (percent >= BANDS.strong) return 'strong';
  return percent >= BANDS.fair ? 'fair' : 'weak';
}

/** How far a pupil is with their first answers to a homework. */
export function stageOf(mark: Mark | undefined): Stage {
  if (mark && mark.asked >= (mark.total ?? 0)) return 'finished';
  return mark?.asked ? 'started' : 'waiting';
}

/** Those with no marks come last. */
export function weakestFirst<Item>(items: Item[], tallyOf: (item: Item) => Tally): Item[] {
  const ranked = items.map((item) => ({ item, percent: percentOf(tallyOf(item)) ?? 101 }));
  return ranked.sort((a, b) => a.percent - b.percent).map(({ item }) => item);
}

export function topicsByNeed(topics: Topic[]): Topic[] {
  return weakestFirst(
    topics.filter(({ asked }) => asked > 0),
    (topic) => topic,
  );
}
