import { type Message, say } from '../messages/message.ts';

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
  'ends_game',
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

/** A "no" with a stable code. Its words tell a person what to do instead. */
export class Refusal extends Error {
  readonly code: ProblemCode;
  readonly words: Message;
  /** More fields for the reply, with which a client can help to put the request right. */
  readonly extras: object | undefined;

  constructor(code: ProblemCode, words: Message, extras?: object) {
    super();
    this.code = code;
    this.words = words;
    this.extras = extras;
  }

  /** For whoever prints an error as it is, such as the terminal. */
  override get message(): string {
    return say(this.words);
  }
}

export function refuse(code: ProblemCode, words: Message, extras?: object): never {
  throw new Refusal(code, words, extras);
}
