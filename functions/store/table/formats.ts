import type { RoomState } from '../../../shared/room/state/state.ts';
import { deflateJson, inflateJson } from './codec.ts';
import type { Item } from './database.ts';

/** An item as the table has it. One with no `format` was made by an update in the first release. */
type Stored = Item & { format?: number; data?: Uint8Array };

/** Rooms gained ballots and what it takes to count a late move, and a race became the prompt's own business. */
function toFormat2(item: Stored): Stored {
  if (!item.pk.startsWith('room#') || !item.sk.startsWith('v#') || !item.data) return item;
  const version = inflateJson<{ state: RoomState }>(item.data);
  const { prompt } = version.state;
  const state = { ...version.state, balloted: 0, cutOffs: [], pauses: [], voidedAt: 0 };
  if (prompt?.phase === 'buzz') state.prompt = { ...prompt, race: true };
  return { ...item, data: deflateJson({ ...version, state }) };
}

/**
 * Each takes an item of one format to the next, from format 1 on. Nothing is written back.
 * An update leaves an item's `format` as it was, so a step must be harmless to what a later release has put there.
 */
const UPGRADES = [toFormat2];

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
