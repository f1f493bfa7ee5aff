import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { randomKey } from '../../shared/api/transport.ts';
import { nameKey } from '../../shared/core/name-key.ts';
import type { Problem } from '../../shared/core/problem.ts';
import type { View } from '../../shared/games/views.ts';
import { client } from '../api.ts';
import { tabStore } from '../storage.ts';

export type Place = 'seat' | 'audience';

export function hasAudience(view: View | null): boolean {
  return Boolean(view?.setup.options.playAlongSeconds);
}

/**
 * Sends the same idempotency key until the join succeeds. If a reply is lost, the next try then gets the same seat, and
 * is not refused because the name is taken.
 */
export async function admit(code: string, name: string, place: Place): Promise<SeatGrant> {
  const keys = tabStore.read<Record<string, string>>('join-keys');
  const request = `${code} ${place} ${name}`;
  const key = keys?.[request] ?? randomKey();
  tabStore.write('join-keys', { ...keys, [request]: key });
  const grant = await (place === 'seat' ? client.join(code, name, key) : client.joinAudience(code, name, key));
  tabStore.write('join-keys', undefined);
  return grant;
}

/** What else someone who was turned away can do. */
export interface WaysIn {
  /** The name of a seat or an audience member that may be their own, held by a device that they no longer have. */
  ownSeat?: string;
  audience?: boolean;
}

export function waysIn(view: View, name: string, place: Place, { code }: Problem): WaysIn {
  if (code !== 'name_taken' && code !== 'room_full') return {};
  const namesake = view.players.find((seat) => nameKey(seat.name) === nameKey(name));
  // The view lists no members, and a room that is locked or full does not say whether one has the name.
  const mayBeTaken = code === 'name_taken' || (hasAudience(view) && (view.locked || place === 'audience'));
  return {
    ownSeat: namesake?.name ?? (mayBeTaken ? name : undefined),
    audience: code === 'room_full' && place === 'seat' && hasAudience(view) && !view.locked,
  };
}
