import type { View } from '../../shared/games/views.ts';
import { nameOf } from '../games/quiz/format.ts';
import { GAMES } from '../games/registry.ts';

const NAMES_SHOWN = 3;

/** Such as "Asha, Ben and 4 more". */
export function namesOf({ players }: View, ids: string[]): string {
  const shown = ids.length > NAMES_SHOWN ? NAMES_SHOWN - 1 : NAMES_SHOWN;
  const names = ids.slice(0, shown).map((id) => nameOf(players, id));
  return new Intl.ListFormat('en-GB').format(ids.length > shown ? [...names, `${ids.length - shown} more`] : names);
}

export function happening(view: View): string {
  const { game, hold, players, waitingFor } = view;
  if (!game) return players.length === 0 ? 'Nobody has joined yet' : `${players.length} in the lobby`;
  if (view.status === 'over') return 'The game is over';
  if (view.paused) return 'Paused';
  if (hold) return hold.for === 'host' ? 'Waiting for your verdict' : 'Waiting for the audience';
  if (waitingFor.length === 0 || game.phase === 'over') return 'One moment…';
  return `${namesOf(view, waitingFor)} to ${GAMES[game.kind].tasks[game.phase]}`;
}
