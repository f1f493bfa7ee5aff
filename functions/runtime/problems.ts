import { type Problem, type ProblemCode, Refusal } from '../../shared/core/problem.ts';
import { DISK_FULL, StoreUnavailable } from '../store/table/database.ts';
import { NewerFormat } from '../store/table/formats.ts';

const PROBLEMS: Record<ProblemCode, [status: number, title: string]> = {
  invalid_request: [400, 'Invalid request'],
  unauthorized: [401, 'Unauthorized'],
  forbidden: [403, 'Forbidden'],
  not_found: [404, 'Not found'],
  not_your_turn: [409, 'Not your turn'],
  wrong_phase: [409, 'Not now'],
  stale_step: [409, 'The game has moved on'],
  already_done: [409, 'Already done'],
  name_taken: [409, 'Name taken'],
  room_full: [409, 'Room full'],
  conflict: [409, 'Conflict'],
  too_large: [413, 'Too large'],
  invalid_move: [422, 'Against the rules'],
  invalid_file: [422, 'Unreadable file'],
  pack_too_small: [422, 'Pack too small'],
  busy: [503, 'Busy'],
  internal: [500, 'Our fault'],
};

export function problemOf(code: ProblemCode, detail: string): Problem {
  const [status, title] = PROBLEMS[code];
  return { status, code, title, detail };
}

export function problemFor(error: unknown, requestId: string): Problem {
  if (error instanceof Refusal) return problemOf(error.code, error.message);
  if (error instanceof StoreUnavailable && error.message === DISK_FULL) {
    return problemOf('busy', "The server's disk is full or failing. Free some space on it, then try again.");
  }
  if (error instanceof StoreUnavailable) return problemOf('busy', 'The store is busy. Send the request again.');
  if (error instanceof NewerFormat) {
    return problemOf('internal', 'This was stored by a later release of Primetime. Upgrade to open it.');
  }
  return problemOf('internal', `Something went wrong on our side. The request's id is ${requestId}.`);
}

/** What may be logged of an error: its kind and where it arose, but not its message, which may quote a player. */
export function faultOf(error: unknown): Record<string, unknown> {
  if (error instanceof Refusal || !(error instanceof Error)) return {};
  const fault = error.cause instanceof Error ? error.cause : error;
  const frames = fault.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  return {
    fault: fault.name,
    errno: (fault as NodeJS.ErrnoException).code,
    at: frames?.slice(0, 5).map((line) => line.trim()),
  };
}
