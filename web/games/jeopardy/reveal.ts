import { sum } from '../../../shared/core/lists.ts';
import type { ResultView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope, PlayerView } from '../../../shared/room/views/schema.ts';
import { type Contestant, contestantsOf, hasMember } from '../../parts/stage/contestants.ts';

const BEAT_MS = 2000;
/** With many finalists the beats get shorter, so that the whole reveal takes no longer than this. */
const LONGEST_MS = 30_000;
/** Up to this many contestants are all revealed, which covers any number of teams. Of more, only the leaders are. */
const MOST = 12;
const LEADERS = 5;

/** One contestant's Final. A team in which everyone answers has a result for each member. */
export interface Finalist {
  contestant: Contestant;
  results: [ResultView, ...ResultView[]];
  points: number;
}

function pointsOf(results: Finalist['results']): number {
  const [{ points, wager = 0 }] = results;
  if (results.length === 1) return points;
  // Each member's share is rounded, but the team's sum is rounded once.
  const share = sum(results.map(({ verdict }) => (verdict === 'right' ? wager : -wager))) / results.length;
  return Math.sign(share) * Math.round(Math.abs(share));
}

/** The finalists in order of their scores before Final, lowest first. None, if the host's End game called off the wagers. */
export function finalistsOf(all: ResultView[], view: Envelope): Finalist[] {
  const before = ({ contestant, points }: Finalist): number => contestant.score - points;
  return contestantsOf(view)
    .flatMap((contestant): Finalist[] => {
      const [first, ...others] = all.filter(
        ({ player, wager }) => wager !== undefined && hasMember(contestant, [player]),
      );
      return first ? [{ contestant, results: [first, ...others], points: pointsOf([first, ...others]) }] : [];
    })
    .sort((one, other) => before(one) - before(other));
}

/** Those who are revealed one by one. */
export function revealOrder(finalists: Finalist[]): Finalist[] {
  if (finalists.length <= MOST) return finalists;
  const leaders = finalists.toSorted((one, other) => one.contestant.rank - other.contestant.rank).slice(0, LEADERS);
  return finalists.filter((one) => leaders.includes(one));
}

/** The answer takes a beat. Each finalist takes two: the response, then the verdict and wager. */
export function beatsFor(count: number): { beats: number; beatMs: number } {
  const beats = count === 0 ? 0 : 1 + 2 * count;
  return { beats, beatMs: Math.min(BEAT_MS, LONGEST_MS / beats) };
}

/** The players, with Final's points taken back off those whose verdict is still to come. */
export function scoresBefore(pending: Finalist[], players: PlayerView[]): PlayerView[] {
  return players.map((player) => {
    const points = pending.find(({ contestant }) => hasMember(contestant, [player.id]))?.points ?? 0;
    return { ...player, score: player.score - points };
  });
}
