export const PROBLEM_CODES = [
  'invalid_request',
  'unauthorized',
  'forbidden',
  'not_found',
  'not_your_turn',
  'wrong_phase',
  'stale_step',
  'already_done',
  'name_taken',
  'room_full',
  'conflict',
  'too_large',
  'invalid_move',
  'invalid_file',
  'pack_too_small',
  'busy',
  'internal',
] as const;

export type ProblemCode = (typeof PROBLEM_CODES)[number];

export interface Problem {
  status: number;
  code: ProblemCode;
  title: string;
  detail: string;
}

/** A "no" with a stable code. The message is a sentence that tells a person what to do instead. */
export class Refusal extends Error {
  readonly code: ProblemCode;

  constructor(code: ProblemCode, detail: string) {
    super(detail);
    this.code = code;
  }
}

export function refuse(code: ProblemCode, detail: string): never {
  throw new Refusal(code, detail);
}
