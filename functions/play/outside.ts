import pMap from 'p-map';
import { merged } from '../../shared/core/lists.ts';
import { BUILT_IN_FASTEST_FINGERS } from '../../shared/games/millionaire/fastest-finger.ts';
import { BUILT_IN_TIE_BREAKS } from '../../shared/games/quiz/tie-break.ts';
import type { Decided, Deciding } from '../../shared/room/decide.ts';
import {
  AMEND_MEMBER,
  AUDIENCE_VOTES,
  CLOSED_QUESTIONS,
  FILED,
  HAS_AUDIENCE,
  IS_MEMBERS_TOKEN,
  MEMBER,
  MEMBERS_RESPONSE,
  type Need,
  VERSION,
} from '../../shared/room/play/outside.ts';
import { withBallot } from '../../shared/room/state/ballot.ts';
import type { AskedQuestion, RoomState } from '../../shared/room/state/state.ts';
import { MATRIX_SUPPLIES } from '../matrices/supplies.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { type Asker, supply } from '../runtime/supply.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { intakeOf } from '../store/rooms/intake.ts';
import type { Store } from '../store/store.ts';
import { TREE_SUPPLIES } from '../trees/supplies.ts';
import { findMember } from './members.ts';
import { refuseCode } from './room.ts';

/** A version's ballot is kept in the version that replaced it. */
async function asItLastStood({ versions }: Store, entry: RoomEntry, number: number): Promise<RoomState> {
  const [version, next] = await Promise.all([versions.at(entry, number), versions.at(entry, number + 1)]);
  return withBallot((version ?? refuseCode()).state, next?.replaced ?? []).state;
}

export async function filedIn({ versions }: Store, entry: RoomEntry, version: number): Promise<AskedQuestion[]> {
  return ((await versions.at(entry, version)) ?? refuseCode()).state.filed;
}

const READS_AT_ONCE = 25;

async function closedQuestions(store: Store, entry: RoomEntry, ledger: RoomState['ledger']): Promise<AskedQuestion[]> {
  const filed = await pMap(Object.values(ledger), (version) => filedIn(store, entry, version), {
    concurrency: READS_AT_ONCE,
  });
  return Object.keys(ledger).flatMap((id, index) => filed[index]?.findLast((question) => question.id === id) ?? []);
}

const SUPPLIES = merged(
  supply(VERSION, ({ store, entry }, version) => asItLastStood(store, entry, version)),
  supply(FILED, ({ store, entry }, version) => filedIn(store, entry, version)),
  supply(CLOSED_QUESTIONS, ({ store, entry }, ledger) => closedQuestions(store, entry, ledger)),
  supply(HAS_AUDIENCE, ({ store, ...room }) => store.audience.hasMembers(intakeOf(room))),
  supply(AUDIENCE_VOTES, ({ store, ...room }, question) => store.audience.votes(intakeOf(room), question)),
  supply(MEMBER, ({ store, ...room }, idOrName) => findMember(store, room, idOrName)),
  supply(MEMBERS_RESPONSE, async ({ store, ...room }, id, question) => {
    const member = await store.audience.find(intakeOf(room), id);
    return member?.answers[question]?.response ?? null;
  }),
  supply(IS_MEMBERS_TOKEN, async ({ store, ...room }, hash) =>
    Boolean(await store.audience.tokens.holderOf(intakeOf(room), hash)),
  ),
  supply(AMEND_MEMBER, ({ store, ...room }, amendment) => store.audience.amend(intakeOf(room), amendment)),
  supply(BUILT_IN_TIE_BREAKS, async () => (await import('../../content/tie-breaks/built-in.ts')).TIE_BREAKS),
  supply(
    BUILT_IN_FASTEST_FINGERS,
    async () => (await import('../../content/fastest-finger/built-in.ts')).FASTEST_FINGERS,
  ),
  TREE_SUPPLIES,
  MATRIX_SUPPLIES,
);

type Asking = Pick<Asker, 'entry' | 'state'>;

/** Loads a fact, or runs an errand. */
export function provide(runtime: Runtime, { entry, state }: Asking, { name, args }: Need): Promise<unknown> {
  const supplier = SUPPLIES[name];
  if (!supplier) throw new Error(`Nothing supplies "${name}".`);
  return supplier({ ...runtime, entry, state }, ...args);
}

/** Takes a decision to its end, loading whatever it turns out to need. */
export async function withFacts(runtime: Runtime, room: Asking, deciding: Deciding): Promise<Decided> {
  let step = deciding.next();
  while (!step.done) step = deciding.next(await provide(runtime, room, step.value));
  return step.value;
}
