import { refuse } from '../../shared/core/problem.ts';
import type { Decided, Decision } from '../../shared/room/decide.ts';
import { type Errand, factKey, type Lookups, type Outcome } from '../../shared/room/play/outside.ts';
import { withBallot } from '../../shared/room/state/ballot.ts';
import type { AskedQuestion, RoomState } from '../../shared/room/state/state.ts';
import type { Runtime } from '../instance/services.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import type { Store } from '../store/store.ts';
import { digest } from '../store/table/secrets.ts';
import { teach } from '../trees/teach.ts';
import { refuseCode } from './room.ts';

type Loaders = { [Name in keyof Lookups]: (...args: Parameters<Lookups[Name]>) => Promise<ReturnType<Lookups[Name]>> };

/** A version's ballot is kept in the version that replaced it. */
async function asItLastStood({ versions }: Store, entry: RoomEntry, number: number): Promise<RoomState> {
  const [version, next] = await Promise.all([versions.at(entry, number), versions.at(entry, number + 1)]);
  return withBallot((version ?? refuseCode()).state, next?.replaced ?? []).state;
}

export async function filedIn({ versions }: Store, entry: RoomEntry, version: number): Promise<AskedQuestion[]> {
  return ((await versions.at(entry, version)) ?? refuseCode()).state.filed;
}

function loaders(store: Store, entry: RoomEntry): Loaders {
  const { trees, nodes, audience } = store;
  return {
    version: (version) => asItLastStood(store, entry, version),
    filed: (version) => filedIn(store, entry, version),
    hasAudience: () => audience.hasMembers(entry),
    audienceVotes: (question) => audience.votes(entry, question),
    audienceName: async (id) => (await audience.find(entry, id))?.name ?? null,
    async tree(id) {
      const tree = await trees.find(id);
      return tree ? { frozen: tree.frozen, record: await trees.record(id) } : null;
    },
    async treeNode(tree, node) {
      const { id, text, branches } = await nodes.get(await trees.baseOf(tree), node);
      return { id, text, branches };
    },
  };
}

/** Decides, loading whatever the decision turns out to need. A refusal is thrown. */
export async function decideWithFacts(
  store: Store,
  entry: RoomEntry,
  decide: (facts: Map<string, unknown>) => Decision,
): Promise<Decided> {
  const facts = new Map<string, unknown>();
  for (;;) {
    const decision = decide(facts);
    if (decision.ok) return decision;
    if ('code' in decision) refuse(decision.code, decision.detail);
    const load = loaders(store, entry)[decision.need.name] as (...args: unknown[]) => Promise<unknown>;
    facts.set(factKey(decision.need), await load(...decision.need.args));
  }
}

export async function runErrand({ store, now }: Runtime, entry: RoomEntry, { name, job }: Errand): Promise<Outcome> {
  const id = digest(`${entry.id} ${name} ${job.once}`, 9);
  if (name === 'teach') return { name, result: await teach(store, job, id, now()) };
  return { name, result: await store.trees.tally(job.tree, id, job.won) };
}
