// Every answer is written to the device before it is sent, with the key that makes sending it again harmless. It is
// filed under the pupil's id and never with their pass, so it can be sent only while that pupil is signed in.

import { type ReadonlySignal, signal } from '@preact/signals';
import { ApiError, randomKey } from '../../shared/api/transport.ts';
import type { Feedback, Turn } from '../../shared/school/contract/replies.ts';
import type { HomeworkAnswer } from '../../shared/school/contract/requests.ts';
import type { Timers } from '../room/connection/timers.ts';
import type { Store } from '../storage.ts';

const KEY = 'answers';
/** Long enough for the summer holidays. */
export const KEPT_MS: number = 90 * 86_400_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** `overtaken` is for a question that is no longer due, or homework that is no longer there. */
type Outcome = { feedback: Feedback } | { refusal: string } | { overtaken: true };

export interface Slip {
  pupil: string;
  assignment: string;
  key: string;
  at: number;
  /** What was on the screen, so that it can be drawn again after a reload. */
  turn: Turn;
  answer: HomeworkAnswer;
  /** It is kept here until the pupil has seen it. */
  outcome?: Outcome;
}

export interface Outbox {
  /** The assignments with an answer that has been tried, and has not got through yet. */
  unsent: ReadonlySignal<string[]>;
  /** How many answers have got through. */
  delivered: ReadonlySignal<number>;
  /** The assignment's answer that is on its way, or whose outcome has not been seen. */
  slipFor(assignment: string): Slip | undefined;
  add(assignment: string, turn: Turn, answer: HomeworkAnswer): Slip;
  /** Sends the slip for as long as it takes. It never settles once the outbox has stopped. */
  outcomeOf(slip: Slip): Promise<Outcome>;
  remove(slip: Slip): void;
  /** Tries everything that waits, now. */
  flush(): void;
  stop(): void;
}

interface Office {
  pupil: string;
  store: Store;
  timers: Timers;
  now(): number;
  post(slip: Slip): Promise<Feedback>;
}

function slipsIn(store: Store, now: number): Slip[] {
  return (store.read<Slip[]>(KEY) ?? []).filter(({ at }) => now - at < KEPT_MS);
}

export function hasUnsent(store: Store, now: number): boolean {
  return slipsIn(store, now).some(({ outcome }) => !outcome);
}

/** Undefined if the answer should be sent again. One that met a replaced pass waits for the new pass. */
function outcomeOfFailure(error: unknown): Outcome | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const { status, code, detail } = error.problem;
  if (code === 'busy' || code === 'internal' || code === 'unauthorized') return undefined;
  return status === 409 || status === 404 ? { overtaken: true } : { refusal: detail };
}

export function createOutbox({ pupil, store, timers, now, post }: Office): Outbox {
  const unsent = signal<string[]>([]);
  const delivered = signal(0);
  const deliveries = new Map<string, Promise<Outcome>>();
  const sleepers = new Set<() => void>();
  let isStopped = false;

  const own = (): Slip[] => slipsIn(store, now()).filter((slip) => slip.pupil === pupil);

  /** Other tabs write here too, so each change starts from what is stored. */
  function change(edit: (slips: Slip[]) => Slip[]): void {
    const slips = edit(slipsIn(store, now()));
    store.write(KEY, slips.length > 0 ? slips : undefined);
  }

  function pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = timers.after(ms, wake);
      function wake(): void {
        cancel();
        sleepers.delete(wake);
        if (!isStopped) resolve();
      }
      sleepers.add(wake);
    });
  }

  async function deliver(slip: Slip): Promise<Outcome> {
    for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      const outcome = await post(slip).then((feedback) => ({ feedback }), outcomeOfFailure);
      const others = unsent.peek().filter((assignment) => assignment !== slip.assignment);
      unsent.value = outcome ? others : [...others, slip.assignment];
      if (outcome) {
        change((slips) => slips.map((one) => (one.key === slip.key ? { ...one, outcome } : one)));
        delivered.value++;
        return outcome;
      }
      await pause(ms);
    }
  }

  async function outcomeOf(slip: Slip): Promise<Outcome> {
    if (slip.outcome) return slip.outcome;
    const delivery = deliveries.get(slip.key) ?? deliver(slip);
    deliveries.set(slip.key, delivery);
    return delivery;
  }

  return {
    unsent,
    delivered,
    outcomeOf,
    slipFor: (assignment) => own().find((slip) => slip.assignment === assignment),
    add(assignment: string, turn: Turn, answer: HomeworkAnswer): Slip {
      const slip = { pupil, assignment, key: randomKey(), at: now(), turn, answer };
      change((slips) => [...slips, slip]);
      return slip;
    },
    remove: ({ key }) => change((slips) => slips.filter((slip) => slip.key !== key)),
    flush(): void {
      for (const wake of [...sleepers]) wake();
      for (const slip of own()) void outcomeOf(slip);
    },
    stop(): void {
      isStopped = true;
    },
  };
}
