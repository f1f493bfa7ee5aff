import { type Problem, type ProblemCode, Refusal } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/problems.ts';
import { type Message, say } from '../../shared/messages/message.ts';
import { DISK_FULL, StoreUnavailable } from '../store/table/database.ts';
import { NewerFormat } from '../store/table/formats.ts';

const STATUSES: Record<ProblemCode, number> = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  not_your_turn: 409,
  wrong_phase: 409,
  stale_step: 409,
  already_done: 409,
  name_taken: 409,
  room_full: 409,
  ends_game: 409,
  conflict: 409,
  too_large: 413,
  invalid_move: 422,
  invalid_file: 422,
  pack_too_small: 422,
  busy: 503,
  internal: 500,
};

/** This is where a refusal is put into words. */
export function problemOf(code: ProblemCode, detail: Message): Problem {
  return {
    status: STATUSES[code],
    code,
    title: say(words[code]()),
    detail: say(detail),
  };
}

export function problemFor(error: unknown, requestId: string): Problem {
  if (error instanceof Refusal) return { ...error.extras, ...problemOf(error.code, error.words) };
  if (error instanceof StoreUnavailable && error.message === DISK_FULL) {
    return problemOf('busy', words.diskFull());
  }
  if (error instanceof StoreUnavailable) return problemOf('busy', words.storeBusy());
  if (error instanceof NewerFormat) {
    return problemOf('internal', words.newerFormat());
  }
  return problemOf('internal', words.ourFault({ requestId }));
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
