import words from '../../../shared/messages/en/server/room.ts';
import { numberOf } from '../../../shared/room/state/roster.ts';
import type { RoomState } from '../../../shared/room/state/state.ts';
import { deflateJson, inflateJson } from './codec.ts';
import type { Item } from './database.ts';

/** An item as the table has it. One with no `format` was made by an update in the first release. */
type Stored = Item & { format?: number; data?: Uint8Array; ballot?: string[] };

function isRoomVersion({ pk, sk }: Stored): boolean {
  return pk.startsWith('room#') && sk.startsWith('v#');
}

/** Rooms gained ballots and what it takes to count a late move, and a prompt now says itself whether it is a race. */
function toFormat2(item: Stored): Stored {
  if (!isRoomVersion(item) || !item.data) return item;
  const version = inflateJson<{ state: RoomState }>(item.data);
  const { prompt } = version.state;
  const state = { ...version.state, balloted: 0, cutOffs: [], pauses: [], voidedAt: 0 };
  if (prompt?.phase === 'buzz') state.prompt = { ...prompt, race: true };
  return { ...item, data: deflateJson({ ...version, state }) };
}

/** The judge's reason for a verdict was a sentence, and is now a message. Verdicts lie in results, replies and ballots. */
function toFormat3(item: Stored): Stored {
  if (!isRoomVersion(item)) return item;
  const asMessage = (key: string, text: unknown): unknown =>
    key === 'reason' && typeof text === 'string' ? words.storedReason({ text }) : text;
  return {
    ...item,
    ...(item.data && { data: deflateJson(inflateJson(item.data, asMessage)) }),
    ...(item.ballot && { ballot: item.ballot.map((cast) => JSON.stringify(JSON.parse(cast, asMessage))) }),
  };
}

/**
 * One list named every seat and member that was removed. Seats now have their own, and members are counted.
 * Members' ids are hashes of their names, and were made before a Turkish i was folded.
 */
function toFormat4(item: Stored): Stored {
  if (!isRoomVersion(item) || !item.data) return item;
  const version = inflateJson<{ state: RoomState }>(item.data);
  const { state } = version;
  const seats = Object.entries(state.removed).filter(([id]) => /^p\d+$/.test(id));
  // The seats' tokens were not kept, and no token hashes to an empty string.
  state.removedSeats = seats.map(([id, name]) => ({ seat: { id, name, tokenHash: '' }, seatsGiven: numberOf(id) }));
  for (const [id] of seats) delete state.removed[id];
  state.audience = { clearings: 0, removed: Object.keys(state.removed).length, changes: 0, hasOldIds: true };
  return { ...item, data: deflateJson(version) };
}

/**
 * Each takes an item of one format to the next, from format 1 on. Nothing is written back.
 * An update leaves an item's `format` as it was, so a step must be harmless to what a later release has put there.
 */
const UPGRADES = [toFormat2, toFormat3, toFormat4];

/** Written on every item. */
export const STORE_FORMAT = UPGRADES.length + 1;

/** The item was written by a later release, which this one might misread and then overwrite. */
export class NewerFormat extends Error {}

/** Every item that is read comes through here, so no other code meets an old format. */
export function upgraded(item: Stored): Item {
  const { format = 1 } = item;
  if (format > STORE_FORMAT) throw new NewerFormat(`The item has format ${format}.`);
  return UPGRADES.slice(format - 1).reduce((older, upgrade) => upgrade(older), item);
}
