import { rankOf } from '../../../shared/games/high-low/cards.ts';
import type { Call } from '../../../shared/games/high-low/contract.ts';
import type { HighLowView } from '../../../shared/games/high-low/view-schema.ts';
import { type Contestant, contestantsOf, hasMember } from '../../parts/stage/contestants.ts';
import { nameOf } from '../quiz/format.ts';
import type { HighLowRoom, Side } from './deal.ts';
import { cardName } from './names.ts';

const CALLS: Call[] = ['higher', 'lower'];
export const CALL_WORDS: Record<Call, string> = { higher: 'Higher', lower: 'Lower' };

export interface Commentary {
  headline: string;
  detail: string;
}

export function sideName({ game, players }: HighLowRoom, side: Side): string {
  const id = game.sides?.[side];
  return id ? nameOf(players, id) : 'The house';
}

export function rightCall({ higher }: HighLowView): Call {
  return higher === 'right' ? 'higher' : 'lower';
}

export function callers(view: HighLowRoom, call: Call): Contestant[] {
  return contestantsOf(view).filter(({ members }) => members.some(({ id }) => view.game.calls[id] === call));
}

/** A team's call is every member's. */
export function callOf(view: HighLowRoom, id: string): Call | undefined {
  return CALLS.find((call) => callers(view, call).some((one) => hasMember(one, [id])));
}

/** How the last draw went for the player whose view this is. */
export function verdict(view: HighLowRoom): { scored: boolean; words: string } | null {
  const { game, you } = view;
  if (you?.role !== 'player' || game.sides || !game.higher) return null;
  const call = callOf(view, you.id);
  const scored = call === rightCall(game);
  return { scored, words: scored ? 'You called it! +1' : call ? `You called ${call}.` : 'You made no call.' };
}

export function commentary(view: HighLowRoom): Commentary {
  const { left, right, higher, sides } = view.game;
  if (!left) {
    const aces = `Aces are ${view.setup.options.aces}. Equal ranks go by suit: spades, hearts, diamonds, clubs.`;
    return { headline: sides ? 'The higher card wins' : 'Call the second card', detail: aces };
  }
  if (!right || !higher) return { headline: 'Higher or lower?', detail: `The card to beat is the ${cardName(left)}.` };
  const [winner, loser] = higher === 'left' ? [left, right] : [right, left];
  const beats = `${cardName(winner)} beats ${cardName(loser)}${rankOf(left) === rankOf(right) ? ' on suit' : ''}.`;
  if (sides) return { headline: `${sideName(view, higher)} scores!`, detail: beats };
  const call = rightCall(view.game);
  const count = contestantsOf(view).length;
  const tally = count > 1 ? ` ${callers(view, call).length} of ${count} called it.` : '';
  return { headline: `${CALL_WORDS[call]}!`, detail: beats + tally };
}

/** Never rounds a small chance to none, or a large one to certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance < 1 && chance > 0.99 ? '>99%' : `${Math.round(chance * 100)}%`;
}
