import type { Random } from '../../core/random.ts';
import type { Bank } from '../../questions/bank.ts';
import type { Rules } from '../state/rules.ts';
import type { AskedQuestion, Judged, Prompt, Result, RoomEvent } from '../state/state.ts';
import type { Outside } from './outside.ts';

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** A question as a game sees it: to be read, and changed only through the table. */
export type Asked = Frozen<AskedQuestion>;
export type NewQuestion = Omit<AskedQuestion, 'id' | 'round' | 'openedAt' | 'results'>;

/** A seat, and the contestant that it plays for. */
export interface Speaker {
  seat: string;
  contestant: string;
}

export interface Reply<Value> extends Speaker {
  /** Null for silence: a time-out, or the host's skip. */
  value: Value | null;
}

export interface Ask {
  phase: string;
  /** The contestant whose turn it is. */
  turn: string | null;
  /** The contestants who reply. By default the one whose turn it is, or everybody when it is nobody's. */
  of?: string[];
  seconds?: number;
  /** A deadline that was fixed earlier, in place of `seconds`. */
  until?: number | null;
  /** How long the screens take to get to the prompt. Its clock starts after that. */
  delayMs?: number;
  /** The first reply settles it. */
  anyOne?: true;
  /** Every member of a team replies, and not just its speaker. */
  allMembers?: boolean;
  /** Every other seat may play along on the open question. */
  along?: boolean;
  /** The quickest reply wins. */
  race?: true;
  /** Replies do not settle it. The host's `next` does, or its clock. */
  presented?: true;
}

/** A screen that asks nothing. */
export interface Hold {
  phase: string;
  /** How long it stays in a show that moves on by itself. At the host's pace it stays until `next`. */
  seconds?: number;
  /** It shows the standings. */
  standings?: true;
}

/**
 * All that a game can see of its room, and all that it can do to it. It stands on a private copy of the room, so a
 * refusal at any point changes nothing. Games deal in contestants: a contestant is a seat, or a team of seats.
 */
export interface Table<State = unknown, Options = unknown> {
  /** The game's own state, which is stored as JSON. It is the only thing that a game writes directly. */
  game: State;
  readonly options: Options;
  readonly rules: Rules;
  /** The big screen reads each question aloud, and the question's first prompt waits for that. */
  readonly readsAloud: boolean;
  readonly bank: Bank;
  readonly random: Random;
  /** Game time, which stands still during a pause. */
  readonly now: number;
  /** Null while the room is paused, since nobody knows when that will be. */
  serverTime(gameTime: number | null): number | null;
  /** Rises whenever what is being asked changes. */
  readonly step: number;
  /** Rises with every stored move. */
  readonly version: number;

  /** In turn order. An empty team is not one. */
  readonly contestants: string[];
  /** Everybody in turn order, from the one after `contestant`, who need not still be here. */
  following(contestant: string): string[];
  after(contestant: string): string;
  /** The contestant, or the next one if they have left. */
  orNext(contestant: string): string;
  /** The seat that speaks for a contestant now, if the contestant is still here. */
  speakerOf(contestant: string): string | undefined;
  /** From now on `seat` speaks for the team, or by default its next member. */
  changeSpeaker(contestant: string, seat?: string): void;
  /** For a part that goes round from game to game: gives it to the next of these after whoever had it last. */
  takeLead(able: string[]): string | undefined;
  isBot(seat: string): boolean;
  membersOf(contestant: string): string[];
  /** A fact about each contestant, under the id of every seat that plays for them. */
  bySeat<Fact>(factOf: (contestant: string) => Fact): Record<string, Fact>;

  score(contestant: string): number;
  roundScore(contestant: string, round: number): number;
  award(contestant: string, points: number): void;
  /** For each seat that has played along, how often it was right. */
  readonly rightAlong: Readonly<Record<string, number>>;

  readonly round: number;
  readonly roundDeadline: number | null;
  beginRound(round: number): void;
  /** The room moves the deadline back by any time that a prompt spends waiting for the host or the audience. */
  endRoundAt(deadline: number | null): void;
  /** Whether the room's `minutes` leave no time for another question, by the game's `timing`. */
  isOutOfTime(within: 'round' | 'game'): boolean;
  /** The most seconds that each of this many prompts can have before the podium. Null with no time limit. */
  longestClock(prompts: number): number | null;

  /** The open prompt's phase. Undefined once the game is over. */
  readonly phase: string | undefined;
  /** The open prompt, for code that runs only while there is one. */
  readonly prompt: Frozen<Prompt>;
  /** What each seat that was asked has replied so far. */
  readonly replies: Reply<unknown>[];
  /** What each seat that is playing along has answered so far, or null. */
  readonly repliesAlong: Reply<Judged>[];
  ask(ask: Ask): void;
  hold(hold: Hold): void;
  /** How much of the seat's own clock had gone at this game time, from 0 to 1. */
  clockUsed(move: { seat: string; at: number }): number;
  /** Gives the open prompt at least this long from now, if it has a clock. */
  extendClock(seconds: number): void;
  /** The open prompt has no clock from now on. */
  stopClock(): void;
  /** The open prompt starts now, or after its question's reading and clip, with this long on its clock. */
  restartClock(seconds: number): void;
  /** Tells a seat that moved too early in a race how long it must wait. */
  lockOut(seat: string, until: number): void;
  /** The open prompt now offers something else, so a move that was aimed at it before is stale. */
  changeStep(): void;

  readonly question: Asked | null;
  /** The latest closed question. */
  readonly last: Asked | null;
  /** The places in the pack of the questions that this game has opened. */
  readonly opened: readonly number[];
  openQuestion(question: NewQuestion): void;
  amendQuestion(changes: Partial<Pick<AskedQuestion, 'stake' | 'choices'>>): void;
  /** The choices for the open question that this seat alone is offered, if the host has given it some. */
  helpFor(seat: string): Asked['help'];
  /** The host's verdict on this response to the open question, if there is one. */
  rulingOn(response: string | null): boolean | undefined;
  /** Adds the answers to the open question's results, and their points to the scores. */
  scoreAnswers(replies: Reply<Judged>[]): Result[];
  /** Shows the answer, and files the question for the report. */
  closeQuestion(): void;

  /** Stops the decision until the room's caller has loaded the fact, and then runs it again from the start. */
  lookUp<Args extends unknown[], Fact>(what: Outside<Args, Fact>, ...args: Args): Fact;
  /** Has something changed outside the room once this move is stored. The game's `afterErrand` gets the result. */
  sendErrand<Job>(what: Outside<[Job], unknown>, job: Job): void;

  /** Tells every screen. An event is public, so it never holds a secret. */
  announce(event: Omit<RoomEvent, 'n' | 'at'>): void;
  finish(): void;
  /** Takes back the end of the game, or a question that has opened since the verdict that the host reversed. */
  takeBackSinceVerdict(): void;
}
