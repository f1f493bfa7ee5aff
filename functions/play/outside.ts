import { merged } from '../../shared/core/lists.ts';
import type { Decided, Deciding } from '../../shared/room/decide.ts';
import {
  AUDIENCE_NAME,
  AUDIENCE_VOTES,
  FILED,
  HAS_AUDIENCE,
  type Need,
  VERSION,
} from '../../shared/room/play/outside.ts';
import { withBallot } from '../../shared/room/state/ballot.ts';
import type { AskedQuestion, RoomState } from '../../shared/room/state/state.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { supply } from '../runtime/supply.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import type { Store } from '../store/store.ts';
import { TREE_SUPPLIES } from '../trees/supplies.ts';
import { refuseCode } from './room.ts';

/** A version's ballot is kept in the version that replaced it. */
async function asItLastStood({ versions }: Store, entry: RoomEntry, number: number): Promise<RoomState> {
  const [version, next] = await Promise.all([versions.at(entry, number), versions.at(entry, number + 1)]);
  return withBallot((version ?? refuseCode()).state, next?.replaced ?? []).state;
}

export async function filedIn({ versions }: Store, entry: RoomEntry, version: number): Promise<AskedQuestion[]> {
  return ((await versions.at(entry, version)) ?? refuseCode()).state.filed;
}

const SUPPLIES = merged(
  supply(VERSION, ({ store, entry }, version) => asItLastStood(store, entry, version)),
  supply(FILED, ({ store, entry }, version) => filedIn(store, entry, version)),
  supply(HAS_AUDIENCE, ({ store, entry }) => store.audience.hasMembers(entry)),
  supply(AUDIENCE_VOTES, ({ store, entry }, question) => store.audience.votes(entry, question)),
  supply(AUDIENCE_NAME, async ({ store, entry }, id) => (await store.audience.find(entry, id))?.name ?? null),
  TREE_SUPPLIES,
);

/** Loads a fact, or runs an errand. */
export function provide(runtime: Runtime, entry: RoomEntry, { name, args }: Need): Promise<unknown> {
  const supplier = SUPPLIES[name];
  if (!supplier) throw new Error(`Nothing supplies "${name}".`);
  return supplier({ ...runtime, entry }, ...args);
}

/** Takes a decision to its end, loading whatever it turns out to need. */
export async function withFacts(runtime: Runtime, entry: RoomEntry, deciding: Deciding): Promise<Decided> {
  let step = deciding.next();
  while (!step.done) step = deciding.next(await provide(runtime, entry, step.value));
  return step.value;
}
