import { type ProblemCode, Refusal, refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/jobs.ts';
import { isKnown, type Message } from '../../../shared/messages/message.ts';
import type { JobTable } from './table.ts';

// What the server and its worker say to each other.

export interface Order {
  name: string;
  args: unknown[];
}

interface Refused {
  code: ProblemCode;
  words: Message;
  extras: object | undefined;
  said: string;
}

export type Outcome = { result: unknown } | { refused: Refused } | { error: unknown };

/** An error loses its class and its own fields on the way, so a refusal travels as plain data. */
function failure(error: unknown): Outcome {
  if (!(error instanceof Refusal)) return { error };
  return { refused: { code: error.code, words: error.words, extras: error.extras, said: error.message } };
}

/** The worker's whole life. With no job in hand, it ends when the server goes. */
export function serveJobs(table: JobTable): void {
  process.on('message', async ({ name, args }: Order) => {
    try {
      process.send?.({ result: await table[name]?.(...(args as never)) } satisfies Outcome);
    } catch (error) {
      process.send?.(failure(error));
    }
  });
}

/** Returns or throws as the job did. */
export function resultOf(outcome: Outcome): unknown {
  if ('result' in outcome) return outcome.result;
  if ('error' in outcome) throw outcome.error;
  const { code, words: message, extras, said } = outcome.refused;
  // A reader that is loaded on demand brings its section of the catalogue to the worker alone.
  return refuse(code, isKnown(message) ? message : words.asSaid({ said }), extras);
}
