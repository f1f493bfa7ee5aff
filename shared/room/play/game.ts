import type * as z from 'zod';
import type { Action } from '../../core/action.ts';
import type { Message } from '../../messages/message.ts';
import type { Pack } from '../../questions/schema.ts';
import type { Use } from '../../questions/use.ts';
import type { Result } from '../state/state.ts';
import type { Outcome } from './outside.ts';
import type { Asked, Reply, Speaker, Table } from './table.ts';
import type { Timing } from './time-limit.ts';

export interface Mover extends Speaker {
  /** The game time at which the move arrived. */
  at: number;
}

/** The host's say over a card that screens put before an open question. `hold` and `clear` may refuse. */
export interface HostCards<State = unknown, Options = unknown> {
  isShown(table: Table<State, Options>): boolean;
  /** Keeps it up, with no clock running. */
  hold(table: Table<State, Options>): void;
  clear(table: Table<State, Options>): void;
}

/** One more question, for those who share the lead at the end. */
interface TieBreak<State = unknown, Options = unknown> {
  /** The game is not over, but has closed its last question. */
  isDue(table: Table<State, Options>): boolean;
  ask(table: Table<State, Options>, leaders: string[]): void;
}

/** A bot's move in one phase, or nothing if it keeps quiet. `knows` is drawn by chance, weighted by its skill. */
export type BotPlay<State = unknown, Options = unknown> = {
  play(table: Table<State, Options>, bot: { contestant: string; knows: boolean }): BotMove | undefined;
}['play'];

export interface BotMove {
  action: string;
  body?: unknown;
}

/** One kind of prompt. */
export interface Phase<State = unknown, Options = unknown, Value = unknown> {
  /** What to tell someone who tries another move. */
  instead: Message;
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
  /**
   * Whether `settle` would leave the open question open, given these replies. By default it closes it, so the room
   * first waits out the audience's time.
   */
  keepsQuestionOpen?(table: Table<State, Options>, replies: Reply<Value>[]): boolean;
  /** Its card has been picked, so a time limit treats it as the start of a question, and not as an idle turn. */
  startsQuestion?: true;
  /** What the host's `next` would show, in a phase with no open question. By default, a question. */
  leadsTo?(table: Table<State, Options>): Sequel;
}

/** `play` is whatever the game does between questions, such as a pick or a spin. */
export type Sequel = 'question' | 'play' | 'round' | 'standings' | 'results';

// Declared as a method so that each handler may name its own move's type.
type Handler<State, Options, Value> = {
  handle(table: Table<State, Options>, move: unknown, by: Mover): Value | undefined;
}['handle'];

export interface Spectators {
  contestants: string[];
  why: Message;
}

/** What every game's part of a view starts with. The room fills these in. */
export interface GameHeading {
  kind: string;
  phase: string;
}

/** A whole game. Its routes, its part of the OpenAPI document and the types of its clients all follow from this. */
export interface Game<
  State = unknown,
  Options = unknown,
  Shown extends GameHeading = GameHeading,
  Actions extends Record<string, Action> = Record<string, Action>,
> {
  kind: Shown['kind'];
  options: z.ZodType<Options>;
  /** Its moves, by name. Games that share a name must share the action. */
  actions: Actions;
  /** What it requires of an action's body, where a variant takes more than it does. */
  narrows?: Record<string, z.ZodType>;
  /** Lazy, so that only the OpenAPI document pays for building it. */
  viewSchema: z.ZodLazy<z.ZodType<Shown>>;
  /** For options that have it played by other rules: the definition that then stands in for this one. */
  variant?(options: Options): Game | undefined;
  /** How many more questions the pack needs. Only games that ask questions have this. */
  lacks?(pack: Pack, contestants: number): number;
  /** How many of the pack's questions it uses, and why not the others. A game that has `lacks` should have this too. */
  uses?(pack: Pack, options: Options): Use;
  /** The contestants who have a seat but no part, if there may be any. It is also asked in the lobby, with no state. */
  spectators?(table: Table<State | null, Options>): Spectators;
  /** Refuses a set-up that cannot be played. */
  check?(table: Table<State, Options>): unknown;
  /** Sets `table.game` and opens the first prompt. */
  start(table: Table<State, Options>): void;
  phases: Record<string, Phase<State, Options>>;
  /** A seat's moves that reply to no prompt. They may come out of turn, in a pause or after the end, and are no step. */
  sideMoves?: Record<string, Handler<State, Options, void>>;
  /** The side moves that a seat's view offers it now, in a game that is under way. */
  invites?(table: Table<State, Options>, seat: string): string[];
  cards?: HostCards<State, Options>;
  tieBreak?: TieBreak<State, Options>;
  /** Ends the round, in a game that has rounds. */
  nextRound?(table: Table<State, Options>): void;
  /** Closes the open question, in a game that would otherwise offer it to somebody else after the host's `next`. */
  showAnswer?(table: Table<State, Options>): void;
  /** What it needs time for, in a game that takes `minutes`. */
  timing?(table: Table<State, Options>): Timing;
  /** The host has reversed the verdict that the latest move gave. The points are already right. */
  putTurnRight?(table: Table<State, Options>, question: Asked, result: Result): void;
  /** What a bot does in each phase, in a game that bots can play. */
  bot?: Record<string, BotPlay<State, Options>>;
  /** Carries on from what came of the errand that a move sent. */
  afterErrand?(table: Table<State, Options>, outcome: Outcome): void;
  /** Undo has taken the game back from this state. What it changed outside the room meanwhile, it may now put right. */
  afterUndo?(table: Table<State, Options>, undone: State): void;
  /** What a contestant must reach to count as a winner, in a game against the house. */
  scoreToMatch?(table: Table<State, Options>): number;
  /** Parts contestants whose scores are equal: whoever has more of it is ahead. */
  merit?(table: Table<State, Options>, contestant: string): number;
  /** What everybody may see. */
  view(table: Table<State, Options>): Omit<Shown, 'kind' | 'phase'>;
}

/** By kind. The room is handed these, and knows none by name. */
export type Games = Readonly<Record<string, Game>>;

export function asksQuestions({ lacks }: Game): boolean {
  return lacks !== undefined;
}
