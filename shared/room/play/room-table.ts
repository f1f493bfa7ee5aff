import { sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import type { Bank } from '../../questions/bank.ts';
import { answersAlong, seatsAlong } from '../state/along.ts';
import { deadlineOf, readingLeftMs } from '../state/clocks.ts';
import { Roster } from '../state/roster.ts';
import { type Rules, rulesOf } from '../state/rules.ts';
import type { AskedQuestion, Judged, Prompt, Result, RoomEvent, RoomState, Setup } from '../state/state.ts';
import { inviteAlong } from './along.ts';
import { scheduleBots } from './bots.ts';
import type { Game, Games } from './game.ts';
import { dealHelp, helpFor } from './help.ts';
import { awaitReading, clipMs } from './lead-in.ts';
import { factKey, MissingFact, type Outside } from './outside.ts';
import { closeQuestion, currentQuestion, openQuestion, rulingOn } from './questions.ts';
import { scoreAnswers } from './scoring.ts';
import { noteStandings } from './standings.ts';
import type { Ask, Asked, Hold, NewQuestion, Reply, Table } from './table.ts';
import { isOutOfTime, limitTurn, longestClock } from './time-limit.ts';

/** Everything that a decision needs from outside the room. */
export interface Context {
  /** The server's time. */
  now: number;
  random: Random;
  bank: Bank;
  games: Games;
  /** What has been looked up for this decision, by `factKey`. */
  facts?: ReadonlyMap<string, unknown>;
}

const EVENTS_KEPT = 8;
const PAUSES_KEPT = 3;

export function gameOf(setup: Pick<Setup, 'game'> & Partial<Setup>, games: Games): Game {
  const game = games[setup.game];
  if (!game) throw new Error(`There is no game "${setup.game}".`);
  return (setup.options && game.variant?.(setup.options)) || game;
}

/** A copy of the room that one decision changes. The room's own code has all of it, and a game only its `Table`. */
export class RoomTable extends Roster implements Table {
  readonly context: Context;

  constructor(room: RoomState, context: Context) {
    super(room);
    this.context = context;
  }

  /** The definition of the game that the room is set up for. */
  get definition(): Game {
    return gameOf(this.room.setup, this.context.games);
  }

  get game(): unknown {
    return this.room.game;
  }

  set game(game: unknown) {
    this.room.game = game;
  }

  get options(): unknown {
    return this.room.setup.options;
  }

  get step(): number {
    return this.room.step;
  }

  get version(): number {
    return this.room.version;
  }

  get round(): number {
    return this.room.round;
  }

  get roundDeadline(): number | null {
    return this.room.roundDeadline;
  }

  get question(): AskedQuestion | null {
    return this.room.question;
  }

  get last(): AskedQuestion | null {
    return this.room.last;
  }

  get opened(): number[] {
    return this.room.opened;
  }

  get phase(): string | undefined {
    return this.room.prompt?.phase;
  }

  get rules(): Rules {
    return rulesOf(this.room.setup);
  }

  get readsAloud(): boolean {
    return this.room.reader !== undefined;
  }

  get random(): Random {
    return this.context.random;
  }

  get bank(): Bank {
    return this.context.bank;
  }

  get now(): number {
    return this.room.pausedAt ?? this.context.now - this.room.lag;
  }

  get prompt(): Prompt {
    if (!this.room.prompt) throw new Error('No prompt is open.');
    return this.room.prompt;
  }

  get replies(): Reply<unknown>[] {
    const { asked, replies } = this.prompt;
    return asked.map((seat) => ({ seat, contestant: this.repliesFor(seat), value: replies[seat] ?? null }));
  }

  get repliesAlong(): Reply<Judged>[] {
    const answers = answersAlong(this.room);
    const seats = new Set([...seatsAlong(this.room), ...Object.keys(answers)]);
    return [...seats].map((seat) => ({ seat, contestant: this.contestantOf(seat), value: answers[seat] ?? null }));
  }

  get rightAlong(): Record<string, number> {
    return this.room.rightAlong ?? {};
  }

  repliesFor(seat: string): string {
    return this.prompt.teams?.[seat] ?? seat;
  }

  lookUp<Args extends unknown[], Fact>({ name }: Outside<Args, Fact>, ...args: Args): Fact {
    const fact = this.context.facts?.get(factKey({ name, args }));
    if (fact === undefined) throw new MissingFact({ name, args });
    return structuredClone(fact) as Fact;
  }

  sendErrand<Job>({ name }: Outside<[Job], unknown>, job: Job): void {
    this.room.errand = { name, job };
  }

  takeLead(able: string[]): string | undefined {
    this.room.leader = this.following(this.room.leader ?? 'p0').find((contestant) => able.includes(contestant));
    return this.room.leader;
  }

  serverTime(gameTime: number | null): number | null {
    return gameTime === null || this.room.pausedAt !== null ? null : gameTime + this.room.lag;
  }

  score(contestant: string): number {
    return sum(this.room.scores[contestant] ?? []);
  }

  roundScore(contestant: string, round: number): number {
    return this.room.scores[contestant]?.[round - 1] ?? 0;
  }

  award(to: string, points: number, round: number = this.room.round): void {
    // A ruling on an old question may name a seat that has since been merged into another.
    const contestant = this.holderOf(to)?.id ?? to;
    const scores = this.room.scores[contestant] ?? [];
    while (scores.length < round) scores.push(0);
    scores[round - 1] = this.roundScore(contestant, round) + points;
    this.room.scores[contestant] = scores;
  }

  ask({ phase, turn, of, seconds, until, delayMs = 0, anyOne, allMembers, along, race, presented }: Ask): void {
    const { room } = this;
    // The standings leave with the prompt that they covered, and so does the pause that they made.
    if (room.prompt?.standings === 'pausing') this.resume();
    // A tie-break or a ruling may take the last game up again, and the evening has then not ended.
    room.awards = undefined;
    const opening = room.question?.id === `q${room.step}` ? room.question : undefined;
    // A question that passes to the next player while it is being read goes on waiting.
    const unread = !opening && readingLeftMs(room, this.now) > 0 ? this.prompt : undefined;
    const startsAt = unread?.startsAt ?? this.now + delayMs + (opening ? clipMs(this, opening) : 0);
    if (opening) opening.openedAt = startsAt;
    const contestants = of ?? (turn === null ? this.contestants : [turn]);
    const asked = contestants.flatMap((id) => (allMembers ? this.membersOf(id) : (this.speakerOf(id) ?? [])));
    // A second prompt on one question keeps what was answered along in the first.
    const answeredAlong = opening ? {} : answersAlong(room);
    room.prompt = {
      id: ++room.step,
      phase,
      turn: (turn && this.speakerOf(turn)) ?? null,
      asked,
      replies: {},
      startsAt,
      deadline: seconds ? startsAt + Math.round(seconds * 1000) : (until ?? null),
      ...(unread && { reading: unread.reading }),
      ...(anyOne && { anyOne }),
      ...(race && { race }),
      ...(presented && { presented }),
      ...((race || presented || !seconds) && { strict: true }),
      ...(room.teams.length > 0 && { teams: Object.fromEntries(asked.map((id) => [id, this.contestantOf(id)])) }),
    };
    if (along) inviteAlong(this, answeredAlong);
    if (opening) awaitReading(this, this.now + delayMs);
    limitTurn(this);
    scheduleBots(this);
  }

  hold({ phase, seconds, standings }: Hold): void {
    this.ask({ phase, turn: null, of: [], presented: true, seconds: this.rules.pace === 'auto' ? seconds : 0 });
    if (!standings) return;
    this.prompt.standings = 'due';
    noteStandings(this);
  }

  clockUsed({ seat, at: movedAt }: { seat: string; at: number }): number {
    const { startsAt } = this.prompt;
    const clockMs = (deadlineOf(this.room, seat) ?? Infinity) - startsAt;
    return Math.min(1, Math.max(0, movedAt - startsAt) / Math.max(1, clockMs));
  }

  isOutOfTime(within: 'round' | 'game'): boolean {
    return isOutOfTime(this, within);
  }

  longestClock(prompts: number): number | null {
    return longestClock(this, prompts);
  }

  extendClock(seconds: number): void {
    const { prompt, now } = this;
    if (prompt.deadline !== null) prompt.deadline = Math.max(prompt.deadline, now + Math.round(seconds * 1000));
  }

  stopClock(): void {
    this.prompt.deadline = null;
  }

  restartClock(seconds: number): void {
    const { prompt, question } = this;
    prompt.startsAt = this.now + (question ? clipMs(this, question) : 0);
    prompt.deadline = seconds ? prompt.startsAt + Math.round(seconds * 1000) : null;
    if (question) question.openedAt = prompt.startsAt;
    awaitReading(this, this.now);
  }

  lockOut(seat: string, until: number): void {
    this.prompt.lockouts = { ...this.prompt.lockouts, [seat]: until };
  }

  changeStep(): void {
    this.room.step++;
  }

  openQuestion(question: NewQuestion): void {
    openQuestion(this, question);
    dealHelp(this);
  }

  helpFor(seat: string): Asked['help'] {
    return helpFor(this.room, seat);
  }

  amendQuestion(changes: Partial<AskedQuestion>): void {
    Object.assign(currentQuestion(this), changes);
  }

  rulingOn(response: string | null): boolean | undefined {
    return rulingOn(this.room, currentQuestion(this).id, response);
  }

  scoreAnswers(replies: Reply<Judged>[]): Result[] {
    return scoreAnswers(this, replies);
  }

  closeQuestion(): void {
    closeQuestion(this);
  }

  endRoundAt(deadline: number | null): void {
    this.room.roundDeadline = deadline;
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
    // Play must not go on behind standings that the host put up, whichever of the two paused it.
    if (room.prompt && room.prompt.standings !== 'due') room.prompt.standings = undefined;
    // The time limit has run on, and the turn must not be over the moment that it can be taken again.
    if (room.prompt) limitTurn(this);
  }

  finish(): void {
    this.resume();
    // A game that a tie-break took up again cannot be won by somebody who joined at its podium.
    const finalists = this.room.finalists.length > 0 ? this.room.finalists : this.contestants;
    Object.assign(this.room, { status: 'over', prompt: null, roundDeadline: null, finalists });
    this.room.step++;
    noteStandings(this);
    this.announce({ type: 'ended' });
  }

  takeBackSinceVerdict(): void {
    Object.assign(this.room, { status: 'playing', question: null, finalists: [] });
  }

  announce(event: Omit<RoomEvent, 'n' | 'at'>): void {
    const { events } = this.room;
    const n = (events.at(-1)?.n ?? 0) + 1;
    this.room.events = [...events.slice(1 - EVENTS_KEPT), { n, at: this.context.now, ...event }];
  }
}
