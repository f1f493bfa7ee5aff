import { DEAL_MS, SHUFFLE_MS } from '../../../shared/games/high-low/cards.ts';
import type { HighLowView } from '../../../shared/games/high-low/contract.ts';
import type { View } from '../../../shared/games/views.ts';
import { prefersStillness } from '../../parts/page/motion.ts';

export type HighLowRoom = View<HighLowView>;
export type Side = 'left' | 'right';

export const SIDES: Side[] = ['left', 'right'];
/** How far the right card trails the left. */
const TRAIL_MS = 350;
/** Time to read the last card before the winners come. */
const LAST_LOOK_MS = 1200;
/** Without motion the cards just appear, and the scores follow after this. */
const STILL_MS = 400;

/** What the dealer does between two views. */
export interface Deal {
  reshuffles: boolean;
  /** When each new card leaves the deck, in milliseconds. */
  leavesAt: { left?: number; right: number | undefined };
}

/** The draw that the cards on the table belong to. */
export function drawNumber({ drawsMade, left, right }: HighLowView): number {
  return drawsMade + (left && !right ? 1 : 0);
}

export function dealBetween(shown: HighLowRoom, next: HighLowRoom): Deal | null {
  const draws = drawNumber(next.game) - drawNumber(shown.game);
  if (draws === 0 && next.game.right && !shown.game.right) return { reshuffles: false, leavesAt: { right: 0 } };
  if (draws <= 0) return null;
  const seen = shown.events.at(-1)?.n ?? 0;
  const reshuffles = next.events.some(({ n, type }) => n > seen && type === 'reshuffled');
  const left = reshuffles ? SHUFFLE_MS : 0;
  return { reshuffles, leavesAt: { left, right: next.game.right ? left + TRAIL_MS : undefined } };
}

/** Scores wait until the last card has turned. */
export function dealMs(shown: HighLowRoom, next: HighLowRoom): number {
  const deal = dealBetween(shown, next);
  if (!deal) return 0;
  if (prefersStillness()) return deal.reshuffles ? SHUFFLE_MS : STILL_MS;
  const { left = 0, right = left } = deal.leavesAt;
  return right + DEAL_MS + (next.status === 'over' ? LAST_LOOK_MS : 0);
}
