import type * as z from 'zod';
import type { GameView } from '../../games/views.ts';
import type { Pack } from '../../questions/schema.ts';
import type { AskedQuestion, Result } from '../state/state.ts';
import type { Outcome } from './outside.ts';
import type { Table } from './table.ts';

/** A seat, and the contestant that it plays for. */
export interface Speaker {
  seat: string;
  contestant: string;
}

export interface Mover extends Speaker {
  /** The game time at which the move arrived. */
  at: number;
}

/** A bot's move in one phase, or nothing if it keeps quiet. Chance and its skill decide whether it `knows`. */
export type BotPlay<State = unknown, Options = unknown> = {
  play(table: Table<State, Options>, bot: { contestant: string; knows: boolean }): BotMove | undefined;
}['play'];

export interface BotMove {
  action: string;
  body?: unknown;
}

export interface Reply<Value> extends Speaker {
  /** Null for silence: a time-out, or the host's skip. */
  value: Value | null;
}

/** One kind of prompt. Its functions change the table they are given, which is a private copy of the room. */
export interface Phase<State = unknown, Options = unknown, Value = unknown> {
  /** What to tell someone who tries another move. */
  instead: string;
  /**
   * The moves that it takes. Each refuses what is against the rules, and returns the reply to seal,
   * or nothing if the move leaves the prompt open. One that returns a reply changes nothing itself:
   * the reply may be all that is stored of it.
   */
  moves: Record<string, Handler<State, Options, Value>>;
  /** Narrows the moves that are offered now. */
  offers?(table: Table<State, Options>, move: string): boolean;
  /** Runs once, when all have replied, time is up, the host skips, or those who are waited for have left. */
  settle(table: Table<State, Options>, replies: Reply<Value>[]): void;
}

// Declared as a method so that each handler may name its own move's type.
type Handler<State, Options, Value> = {
  handle(table: Table<State, Options>, move: unknown, by: Mover): Value | undefined;
}['handle'];

export interface Game<State = unknown, Options = unknown, Shown extends GameView = GameView> {
  options: z.ZodType<Options>;
  /** How many more questions the pack needs. Only games that ask questions have this. */
  lacks?(pack: Pack, contestants: number): number;
  /** Refuses a set-up that cannot be played. */
  check?(table: Table<State, Options>): unknown;
  /** Sets `table.game` and opens the first prompt. */
  start(table: Table<State, Options>): void;
  phases: Record<string, Phase<State, Options>>;
  /** Ends the round, in a game that has rounds. */
  nextRound?(table: Table<State, Options>): void;
  /** The host has reversed the verdict that the latest move gave. The points are already right. */
  putTurnRight?(table: Table<State, Options>, question: AskedQuestion, result: Result): void;
  /** What a bot does in each phase, in a game that bots can play. */
  bot?: Record<string, BotPlay<State, Options>>;
  /** Carries on from what came of the errand that a move left in `room.errand`. */
  afterErrand?(table: Table<State, Options>, outcome: Outcome): void;
  /** What a contestant must reach to count as a winner, in a game against the house. */
  scoreToMatch?(table: Table<State, Options>): number;
  /** What everybody may see. */
  view(table: Table<State, Options>): Omit<Shown, 'kind' | 'phase'>;
}
