import { type Signal, signal } from '@preact/signals';
import { ApiError, Client } from '../shared/api/client.ts';
import { type Call, send } from '../shared/api/transport.ts';
import type { Problem } from '../shared/core/problem.ts';
import words from '../shared/messages/en/site/shell.ts';
import { tokenToSend } from './teacher-key.ts';

type Said = { sentence: string } | null;

const REFUSAL_MS = 6000;
const NOTICE_MS = 4000;

const retried = new Set<Call>();

const withToken = (call: Call): Call => ({ ...call, token: tokenToSend(call.token) });

class QuietClient extends Client {
  override send(call: Call): Promise<Response> {
    return super.send(withToken(call));
  }
}

/** Keeps `retrying` true for as long as any of its requests is being tried again. */
class PageClient extends Client {
  override send(call: Call): Promise<Response> {
    function note(isRetried: boolean): void {
      if (isRetried) retried.add(call);
      else retried.delete(call);
      retrying.value = retried.size > 0;
    }
    return send({ url: '', onRetry: () => note(true) }, withToken(call)).finally(() => note(false));
  }
}

export const client: Client = new PageClient({ url: '' });

/** For background requests, which are repeated on their own schedule and never say "still trying". */
export const quietClient: Client = new QuietClient({ url: '', attempts: 1 });

export const retrying: Signal<boolean> = signal(false);
export const refusal: Signal<Said> = signal(null);
export const notice: Signal<Said> = signal(null);

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  return { status: 0, code: 'internal', title: '', detail: words.failed() };
}

function showFor(ms: number, place: Signal<Said>, sentence: string): void {
  const shown = { sentence };
  place.value = shown;
  setTimeout(() => {
    if (place.value === shown) place.value = null;
  }, ms);
}

export function showRefusal(sentence: string): void {
  showFor(REFUSAL_MS, refusal, sentence);
}

export function showNotice(sentence: string): void {
  showFor(NOTICE_MS, notice, sentence);
}

/** Runs requests that a person is waiting for, and gives the problem if there was one. */
export async function attempt(work: () => Promise<unknown>): Promise<Problem | null> {
  refusal.value = null;
  try {
    await work();
    return null;
  } catch (error) {
    return problemOf(error);
  }
}

/** A "no" from the page itself, which forms show as they show the server's: by its detail, and never its title. */
export function pageRefusal(detail: string): ApiError {
  return new ApiError({ status: 409, code: 'conflict', title: '', detail });
}
