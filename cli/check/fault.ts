import { ApiError } from '../../shared/api/client.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import { causeOf } from '../remote.ts';

/** What is wrong, and what to do about it. */
export class Fault extends Error {
  readonly advice: string;

  constructor(what: string, advice: string) {
    super(what);
    this.advice = advice;
  }
}

function adviceFor(status: number): string {
  if (status === 0) return words.checkNetwork();
  if (status === 429 || status === 503) return words.throttled();
  return status < 500 ? words.passApi() : words.readLogs();
}

export function faultIn(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (!(error instanceof ApiError)) return new Fault(causeOf(error), words.passApi());
  const { status, detail } = error.problem;
  return new Fault(status ? words.status({ status, detail }) : detail, adviceFor(status));
}
