// Every answer is written to the device before it is sent, with the key that makes sending it again harmless. It is
// filed under the pupil's id and never with their pass, so it can be sent only while that pupil is signed in.

import { type ReadonlySignal, signal } from '@preact/signals';
import { ApiError, randomKey } from '../../shared/api/transport.ts';
import { DAY_MS } from '../../shared/core/days.ts';
import words from '../../shared/messages/en/site/pupil.ts';
import type { Feedback, Turn } from '../../shared/school/contract/replies.ts';
import type { HomeworkAnswer } from '../../shared/school/contract/requests.ts';
import type { Timers } from '../room/connection/timers.ts';
import type { Store } from '../storage.ts';

const KEY = 'answers';
/** Long enough for the summer holidays. */
export const KEPT_MS: number = 90 * DAY_MS;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** A fault of the server's that outlasts this many tries may be this very answer's, so the pupil gets it back. */
export const MOST_FAULTS = 4;

/** `overtaken` is for a question that is no longer due, or homework that is no longer there. */
type Outcome = { feedback: Feedback } | { refusal: string } | { overtaken: true };

export interface KeptAnswer {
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
  /** The assignments with an answer that has been tried, and has not reached the server yet. */
  unsent: ReadonlySignal<string[]>;
  /** How many answers have got through. */
  delivered: ReadonlySignal<number>;
  /** The assignment's answer that is on its way, or whose outcome has not been seen. */
  keptFor(assignment: string): KeptAnswer | undefined;
  add(assignment: string, turn: Turn, answer: HomeworkAnswer): KeptAnswer;
  /** Sends the answer for as long as it takes. It never settles once the outbox has stopped. */
  outcomeOf(kept: KeptAnswer): Promise<Outcome>;
  remove(kept: KeptAnswer): void;
  /** Tries everything that waits, now. */
  flush(): void;
  stop(): void;
}

interface OutboxOptions {
  pupil: string;
  store: Store;
  timers: Timers;
  now(): number;
  post(kept: KeptAnswer): Promise<Feedback>;
}

function answersIn(store: Store, now: number): KeptAnswer[] {
  return (store.read<KeptAnswer[]>(KEY) ?? []).filter(({ at }) => now - at < KEPT_MS);
}

export function hasUnsent(store: Store, now: number): boolean {
  return answersIn(store, now).some(({ outcome }) => !outcome);
}

/** After `unreached` or `fault` the answer is sent again. One that met a replaced pass waits for the new pass. */
function resultOfFailure(error: unknown): Outcome | 'unreached' | 'fault' {
  if (!(error instanceof ApiError)) return 'unreached';
  const { status, code, detail } = error.problem;
  if (code === 'internal') return 'fault';
  if (code === 'busy' || code === 'unauthorized') return 'unreached';
  return status === 409 || status === 404 ? { overtaken: true } : { refusal: detail };
}

export function createOutbox({ pupil, store, timers, now, post }: OutboxOptions): Outbox {
  const unsent = signal<string[]>([]);
  const delivered = signal(0);
  const deliveries = new Map<string, Promise<Outcome>>();
  const sleepers = new Set<() => void>();
  let isStopped = false;

  const own = (): KeptAnswer[] => answersIn(store, now()).filter((kept) => kept.pupil === pupil);

  /** Other tabs write here too, so each change starts from what is stored. */
  function change(edit: (all: KeptAnswer[]) => KeptAnswer[]): void {
    const all = edit(answersIn(store, now()));
    store.write(KEY, all.length > 0 ? all : undefined);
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

  async function deliver(kept: KeptAnswer): Promise<Outcome> {
    let faults = 0;
    for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
      let result = await post(kept).then((feedback): Outcome => ({ feedback }), resultOfFailure);
      if (result === 'fault' && ++faults === MOST_FAULTS) result = { refusal: words.notMarked() };
      const others = unsent.peek().filter((assignment) => assignment !== kept.assignment);
      unsent.value = result === 'unreached' ? [...others, kept.assignment] : others;
      if (typeof result === 'object') {
        const outcome = result;
        change((all) => all.map((one) => (one.key === kept.key ? { ...one, outcome } : one)));
        delivered.value++;
        return outcome;
      }
      await pause(ms);
    }
  }

  async function outcomeOf(kept: KeptAnswer): Promise<Outcome> {
    if (kept.outcome) return kept.outcome;
    const delivery = deliveries.get(kept.key) ?? deliver(kept);
    deliveries.set(kept.key, delivery);
    return delivery;
  }

  return {
    unsent,
    delivered,
    outcomeOf,
    keptFor: (assignment) => own().find((kept) => kept.assignment === assignment),
    add(assignment: string, turn: Turn, answer: HomeworkAnswer): KeptAnswer {
      const kept = { pupil, assignment, key: randomKey(), at: now(), turn, answer };
      change((all) => [...all, kept]);
      return kept;
    },
    remove: ({ key }) => change((all) => all.filter((kept) => kept.key !== key)),
    flush(): void {
      for (const wake of [...sleepers]) wake();
      for (const kept of own()) void outcomeOf(kept);
    },
    stop(): void {
      isStopped = true;
    },
  };
}
