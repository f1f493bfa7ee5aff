import { intakeOf } from '../../functions/store/rooms/intake.ts';
import { receiptFor } from '../../functions/store/rooms/receipts.ts';
import type { Version } from '../../functions/store/rooms/versions.ts';
import type { Store } from '../../functions/store/store.ts';
import { range } from '../../shared/core/lists.ts';
import type { Bank } from '../../shared/questions/bank.ts';
import { withBallot } from '../../shared/room/state/ballot.ts';
import type { Party } from './party.ts';

/** The room after one write, which is a version or a reply on a ballot. A `head` is how many of these there have been. */
export interface Moment {
  state;
  bank: Bank;
  storedAt: number;
  /** A reply on a ballot has the action `cast`, and the time at which it was stored. */
  move: Version['move'];
  /** Of the move that it took. */
  receipts: string[];
}

/** What names a move in a version, whatever its body. */
const receiptKey = (receipt: string): string => receipt.slice(0, 12);
export const keyOfMove = ({ token, key }): string => receiptKey(receiptFor(token, key, null));

/** The events that came with this state. */
export const newsIn = (before, { events }) => events.filter(({ n }) => n > (before?.events.at(-1)?.n ?? 0));

function newReceipts({ receipts }: Version, before: Version | undefined): string[] {
  return receipts.latest.slice(before?.receipts.pages === receipts.pages ? before.receipts.latest.length : 0);
}

/** What the store holds of a room afterwards, read with no cache and no fault. */
export async function readHistory(store: Store, { code, cluster }: Party) {
  const entry = await store.directory.find(code, cluster.scheduler.now);
  const head = await store.versions.latest(entry);
  const versions = await Promise.all(range(head.version.state.version).map((at) => store.versions.at(entry, at + 1)));
  const writes = cluster.writesTo(code);
  const moments: Moment[] = [];
  let fromBallot: string[] = [];
  for (const [index, version] of versions.entries()) {
    const bank = await store.banks.load(entry, version.state.bank);
    const add = (state, move, receipts: string[]) => {
      const storedAt = writes[moments.length];
      moments.push({ state, bank, storedAt, move: { at: storedAt, ...move }, receipts: receipts.map(receiptKey) });
    };
    // A version logs the receipts of the ballot that it replaced, and then its own.
    const own = newReceipts(version, versions[index - 1]).filter((receipt, at) => receipt !== fromBallot[at]);
    add(version.state, version.move, own);

    const next = versions[index + 1];
    const logged = next && newReceipts(next, version);
    const ballot = next ? (next.replaced ?? []) : head.ballot;
    fromBallot = [];
    for (const [at, cast] of ballot.entries()) {
      const { state, taken } = withBallot(version.state, ballot.slice(0, at + 1));
      const counts = (cast.value === null || taken.includes(cast)) && (logged?.includes(cast.receipt) ?? true);
      if (counts) fromBallot.push(cast.receipt);
      // The SDK may send a ballot's write twice. A second receipt that comes with no reply plays nothing.
      const isEcho = cast.value === null && moments.some(({ receipts }) => receipts.includes(receiptKey(cast.receipt)));
      add(state, { action: 'cast', seat: cast.seat }, counts && !isEcho ? [cast.receipt] : []);
    }
  }
  return {
    moments,
    states: versions.map(({ state }) => state),
    members: await store.audience.all(intakeOf({ entry, state: head.version.state })),
  };
}

export type History = Awaited<ReturnType<typeof readHistory>>;

/** Which moment a head is. A planted bug can leave the store with fewer writes than were made. */
export const indexOf = ({ moments }: History, head: number): number => Math.min(head, moments.length) - 1;

/** The question as it stands in this state, open or filed. */
export function questionIn({ states }: History, state, id: string) {
  if (state.question?.id === id) return state.question;
  return states[state.ledger[id] - 1]?.filed.findLast((one) => one.id === id);
}

/** Each question's text with a response that the host ever ruled right for it. */
export function ruledRightIn({ moments }: History): Set<string> {
  return new Set(
    moments.flatMap(({ state, bank }) =>
      state.filed.flatMap(({ source, results }) =>
        results
          .filter(({ ruled, verdict }) => ruled && verdict === 'right')
          .map(({ response }) => `${bank.pack.questions[source]?.text} ${response}`),
      ),
    ),
  );
}
