import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import type { Envelope, PlayerView } from '../../../shared/room/views/schema.ts';
import { hearsReplies } from '../../room/replies.ts';

/** How far a player has got with Final's wager or answer. In a team, another member may have sealed it. */
export function sealStatus(view: Envelope, { id, team }: PlayerView): string {
  if (view.unnamed || !hearsReplies(view, id)) return '…';
  if (view.waitingFor.includes(id)) return words.thinking();
  const side = view.players.filter((player) => (player.team ?? player.id) === (team ?? id));
  return side.some((player) => view.replied.includes(player.id)) ? words.sealed() : words.unsealed();
}
