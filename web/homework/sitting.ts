import { type ReadonlySignal, signal } from '@preact/signals';
import type { Problem } from '../../shared/core/problem.ts';
import type { Feedback, Turn } from '../../shared/school/contract/replies.ts';
import type { HomeworkAnswer } from '../../shared/school/contract/requests.ts';
import { problemOf } from '../api.ts';
import type { KeptAnswer, Outbox } from './outbox.ts';

export type Reply = Omit<HomeworkAnswer, 'question'>;

export type Scene =
  | { is: 'loading' }
  | { is: 'failed'; problem: Problem }
  /** `given` is the reply that is on its way or, with a `refusal`, the one that was not taken. */
  | { is: 'open'; turn: Turn; given?: Reply; refusal?: string; wasOvertaken?: boolean }
  | { is: 'marked'; turn: Turn; feedback: Feedback; isStale: boolean }
  /** `isFresh` says that the last question has just been answered. */
  | { is: 'over'; turn: Turn; isFresh: boolean };

export interface Sitting {
  scene: ReadonlySignal<Scene>;
  /** Takes up an answer that was left waiting, or else asks what is due. */
  open(): Promise<void>;
  answer(reply: Reply): Promise<void>;
  /** Goes on from a verdict. */
  next(): Promise<void>;
  close(): void;
}

/** One visit to a homework or to practice: what is on the screen, and what comes after it. */
export function createSitting(assignment: string, outbox: Outbox, askNext: () => Promise<Turn>): Sitting {
  const scene = signal<Scene>({ is: 'loading' });
  let isClosed = false;

  async function load(wasOvertaken = false): Promise<void> {
    scene.value = { is: 'loading' };
    scene.value = await askNext().then(
      (turn): Scene => (turn.question ? { is: 'open', turn, wasOvertaken } : { is: 'over', turn, isFresh: false }),
      (error): Scene => ({ is: 'failed', problem: problemOf(error) }),
    );
  }

  /** After an answer from an earlier visit, another device may have gone further than its reply knows. */
  async function follow(kept: KeptAnswer, isStale: boolean): Promise<void> {
    const { turn, answer: given } = kept;
    scene.value = { is: 'open', turn, given };
    const outcome = await outbox.outcomeOf(kept);
    if (isClosed) return;
    outbox.remove(kept);
    if ('feedback' in outcome) scene.value = { is: 'marked', turn, feedback: outcome.feedback, isStale };
    else if ('refusal' in outcome) scene.value = { is: 'open', turn, given, refusal: outcome.refusal };
    else await load(true);
  }

  return {
    scene,
    open(): Promise<void> {
      const kept = outbox.keptFor(assignment);
      return kept ? follow(kept, true) : load();
    },
    async answer(reply: Reply): Promise<void> {
      const now = scene.peek();
      if (now.is !== 'open' || !now.turn.question || isSent(now)) return;
      await follow(outbox.add(assignment, now.turn, { question: now.turn.question.id, ...reply }), false);
    },
    async next(): Promise<void> {
      const now = scene.peek();
      if (now.is !== 'marked') return;
      const turn = now.feedback.next;
      if (!turn.question) scene.value = { is: 'over', turn, isFresh: true };
      else if (now.isStale) await load();
      else scene.value = { is: 'open', turn };
    },
    close(): void {
      isClosed = true;
    },
  };
}

export function isSent({ given, refusal }: Extract<Scene, { is: 'open' }>): boolean {
  return given !== undefined && refusal === undefined;
}
