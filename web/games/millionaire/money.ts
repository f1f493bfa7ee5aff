import { formatMoney, type LadderName } from '../../../shared/games/millionaire/ladders.ts';
import type { MillionaireRoom } from './scene.ts';

export function money(view: MillionaireRoom, amount: number): string {
  return formatMoney(amount, view.setup.options.ladder as LadderName);
}

/** What a right answer to this question wins. Level 0 is the foot of the ladder. */
export function prize(view: MillionaireRoom, level: number): string {
  return money(view, view.game.ladder[level - 1] ?? 0);
}
