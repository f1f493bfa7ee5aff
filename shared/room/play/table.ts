import { at, sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { Bank } from '../../questions/bank.ts';
import { Roster } from '../state/roster.ts';
import { type Rules, rulesOf } from '../state/rules.ts';
import type { AskedQuestion, Prompt, RoomState } from '../state/state.ts';
import type { RoomEvent } from '../views/schema.ts';
import { scheduleBots } from './bot-pace.ts';
import type { Reply } from './game.ts';
import { factKey, type Lookups, MissingFact } from './outside.ts';

/** Everything that a decision needs from outside the room. */
export interface Context {
  /** The server's time. */
  now: number;
  random: Random;
  bank: Bank;
  /** What has been looked up for this decision, by `factKey`. */
  facts?: ReadonlyMap<string, unknown>;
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
  anyOne?: true;
  /** Every member of a team replies, and not just its speaker. */
  allMembers?: boolean;
  /** The quickest reply wins. */
  race?: true;
}

const EVENTS_KEPT = 8;
const PAUSES_KEPT = 3;
/** For a clip whose pack does not give its length. */
const USUAL_CLIP_SECONDS = 20;

/** The room as a game sees it: contestants, scores, prompts and the time. */
export class Table<State = unknown, Options = unknown> extends Roster {
  readonly context: Context;

  constructor(room: RoomState, context: Context) {
    super(room);
    this.context = context;
  }

  get game(): State {
    return this.room.game as State;
  }

  set game(game: State) {
    this.room.game = game;
  }

  get options(): Options {
    return this.room.setup.options as Options;
  }

  get rules(): Rules {
    return rulesOf(this.room.setup);
  }

  get random(): Random {
    return this.context.random;
  }

  get bank(): Bank {
    return this.context.bank;
  }

  /** Game time. */
  get now(): number {
    return this.room.pausedAt ?? this.context.now - this.room.lag;
  }

  /** The open prompt, for code that runs only while there is one. */
  get prompt(): Prompt {
    if (!this.room.prompt) throw new Error('No prompt is open.');
    return this.room.prompt;
  }

  /** What each seat that was asked has replied so far. */
  get replies(): Reply<unknown>[] {
    const { asked, replies } = this.prompt;
    return asked.map((seat) => ({ seat, contestant: this.repliesFor(seat), value: replies[seat] ?? null }));
  }

  repliesFor(seat: string): string {
    return this.prompt.teams?.[seat] ?? seat;
  }

  lookUp<Name extends keyof Lookups>(name: Name, ...args: Parameters<Lookups[Name]>): ReturnType<Lookups[Name]> {
    const fact = this.context.facts?.get(factKey({ name, args }));
    if (fact === undefined) throw new MissingFact({ name, args });
    return structuredClone(fact) as ReturnType<Lookups[Name]>;
  }

  /** Null while the room is paused, since nobody knows when that will be. */
  serverTime(gameTime: number | null): number | null {
    return gameTime === null || this.room.pausedAt !== null ? null : gameTime + this.room.lag;
  }

  score(contestant: string): number {
    return sum(this.room.scores[contestant] ?? []);
  }

  roundScore(contestant: string, round: number): number {
    return this.room.scores[contestant]?.[round - 1] ?? 0;
  }

  award(contestant: string, points: number, round: number = this.room.round): void {
    const scores = this.room.scores[contestant] ?? [];
    while (scores.length < round) scores.push(0);
    scores[round - 1] = this.roundScore(contestant, round) + points;
    this.room.scores[contestant] = scores;
  }

  ask({ phase, turn, of, seconds, until, delayMs = 0, anyOne, allMembers, race }: Ask): void {
    const { room } = this;
    const opening = room.question?.id === `q${room.step}` ? room.question : undefined;
    const startsAt = this.now + delayMs + (opening ? this.#clipMs(opening) : 0);
    if (opening) opening.openedAt = startsAt;
    const contestants = of ?? (turn === null ? this.contestants : [turn]);
    const asked = contestants.flatMap((id) => (allMembers ? this.membersOf(id) : (this.speakerOf(id) ?? [])));
    room.prompt = {
      id: ++room.step,
      phase,
      turn: (turn && this.speakerOf(turn)) ?? null,
      asked,
      replies: {},
      startsAt,
      deadline: seconds ? startsAt + Math.round(seconds * 1000) : (until ?? null),
      ...(anyOne && { anyOne }),
      ...(race && { race }),
      ...((race || !seconds) && { strict: true }),
      ...(room.teams.length > 0 && { teams: Object.fromEntries(asked.map((id) => [id, this.contestantOf(id)])) }),
    };
    scheduleBots(this);
  }

  /** The first prompt of a question waits for its sound or video to play. */
  #clipMs({ source }: AskedQuestion): number {
    const { media } = at(this.bank.pack.questions, source);
    return media && media.kind !== 'image' ? Math.round((media.seconds ?? USUAL_CLIP_SECONDS) * 1000) : 0;
  }

  beginRound(round: number): void {
    this.room.round = round;
    this.announce({ type: 'round-began', index: round });
  }

  /** Game time goes on from where it stood. */
  resume(): void {
    const { room, context } = this;
    if (room.pausedAt === null) return;
    room.pauses = [...room.pauses, { at: room.pausedAt, lag: room.lag, endedAt: context.now }].slice(-PAUSES_KEPT);
    room.lag = context.now - room.pausedAt;
    room.pausedAt = null;
  }

  finish(): void {
    this.resume();
    Object.assign(this.room, { status: 'over', prompt: null, roundDeadline: null, finalists: this.contestants });
    this.room.step++;
    this.announce({ type: 'ended' });
  }

  /** Tells every screen. An event is public, so it never holds a secret. */
  announce(event: Omit<RoomEvent, 'n' | 'at'>): void {
    const { events } = this.room;
    const n = (events.at(-1)?.n ?? 0) + 1;
    this.room.events = [...events.slice(1 - EVENTS_KEPT), { n, at: this.context.now, ...event }];
  }
}
