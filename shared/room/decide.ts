import { parseRequest } from '../core/parse.ts';
import { refuse } from '../core/problem.ts';
import { rewindable } from '../core/random.ts';
import words from '../messages/en/server/host.ts';
import type { Message } from '../messages/message.ts';
import { noteAmendment } from './audience/controls.ts';
import { type NextGame, requirePlayable } from './host/controls.ts';
import { HOST_MOVES, type HostMove } from './host/moves.ts';
import { mayStandIn, seatsStoodFor } from './host/stand-in.ts';
import { isUndoStep, markLateUndoStep, markUndoStep } from './host/undo.ts';
import { PLAY_ALONG, playAlong } from './play/along.ts';
import type { Games } from './play/game.ts';
import { dealHelp } from './play/help.ts';
import { AMEND_MEMBER, factKey, MissingFact, type Need, type Outcome } from './play/outside.ts';
import { phaseTakes, playMove, playSideMove, refuseLate } from './play/prompt.ts';
import { type Context, gameOf, RoomTable } from './play/room-table.ts';
import { pickCharacter } from './seats/cast.ts';
import { join, type Newcomer, seatPlayer } from './seats/seats.ts';
import { dealTeams } from './seats/teams.ts';
import type { SealedReply } from './state/ballot.ts';
import { dueAt, gameTimeOf, isComplete, shownFrom, waitingFor } from './state/clocks.ts';
import { emptyRoom, type RoomState, type SeatMove } from './state/state.ts';
import { cutOffFor, noteInterruption, notePlaySince } from './timing/cut-offs.ts';
import { playLate } from './timing/late-moves.ts';
import { wake } from './timing/wake.ts';

export interface Act {
  type: 'act';
  /** Null for the host. */
  seat: string | null;
  action: string;
  body: unknown;
  step?: number | undefined;
  /** Server time. */
  arrivedAt: number;
}

export type Command =
  Act | ({ type: 'join' } & Newcomer) | { type: 'wake'; arrivedAt: number } | { type: 'errand-done'; outcome: Outcome };

export interface Decided {
  state: RoomState;
  /** Set when the only change is one more reply to a prompt that stays open. The store may then add it to a ballot. */
  sealed?: SealedReply | undefined;
  /** It differs from the room before only in its number, as after a second hint, so it need not be stored. */
  isUnchanged: boolean;
}

/**
 * A decision under way. It yields each fact that it needs from outside, and goes on when it is sent that fact.
 * A refusal is thrown.
 */
export type Deciding = Generator<Need, Decided, unknown>;

/** A room's first version. Its code is given afterwards, by the store. */
export function openRoom(first: NextGame, players: Newcomer[], context: Context): Deciding {
  return change({ ...emptyRoom(), ...first }, context, (table) => {
    dealTeams(table);
    for (const player of players) seatPlayer(table, player);
    requirePlayable(table);
  });
}

/** The host's moves that close whatever prompt is open, and so must not land on the one after it. */
const CLOSING_MOVES = ['skip', 'next'];

function isOverdue(state: RoomState, arrivedAt: number): boolean {
  return arrivedAt > (dueAt(state) ?? Infinity);
}

/** Whether a request that arrived at this time finds a clock, a bot, a full ballot or an errand due. That comes first. */
export function isDue(state: RoomState, arrivedAt: number): boolean {
  return state.errand !== null || isComplete(state) || isOverdue(state, arrivedAt);
}

/** Whether a move looks like one of several replies to the open prompt, which go on a ballot and do not race. */
export function isOneOfSeveral(state: RoomState, { seat, action, arrivedAt }: Act): boolean {
  const { prompt } = state;
  if (action === PLAY_ALONG) return !isDue(state, arrivedAt);
  // A question may be answered while it is read, but a buzz would be early.
  const hasBegun =
    prompt !== null && gameTimeOf(state, arrivedAt) >= (prompt.race ? prompt.startsAt : shownFrom(prompt));
  return seat !== null && hasBegun && !prompt.anyOne && waitingFor(prompt).length > 1 && !isDue(state, arrivedAt);
}

/**
 * A reply or a skip may arrive after its prompt's time is up, and name no step. It is given that prompt's step, or it
 * would be taken as a move in the prompt that follows the time-out.
 */
export function aimedAt(state: RoomState, act: Act, games: Games): Act {
  const game = gameOf(state.setup, games);
  const isForPrompt = CLOSING_MOVES.includes(act.action) || phaseTakes(game, state.prompt?.phase, act.action);
  return isForPrompt && isOverdue(state, act.arrivedAt) ? { ...act, step: act.step ?? state.step } : act;
}

/** The next version of the room. `state` is left as it was. */
export function* decide(state: RoomState, command: Command, context: Context): Deciding {
  let reply: SealedReply | undefined;
  const { state: next, isUnchanged } = yield* change(state, context, (table) => {
    if (command.type === 'join') join(table, command);
    else if (command.type === 'errand-done') finishErrand(table, command.outcome);
    else if (command.type === 'wake') asStep(state, table, () => wake(table, command.arrivedAt));
    else if (command.seat !== null) reply = playOwn(state, table, command.seat, command);
    else if (command.action in HOST_MOVES) playHost(state, table, command);
    else standIn(state, table, command);
    // A question may have opened before there was a seat to help with it.
    dealHelp(table);
    // After an undo the cut-offs are those of the step that it went back to, and are right as they are.
    if (startsAfresh(command) && table.room.step !== state.step) table.room.voidedAt = table.now;
    else notePlaySince(state, table.room);
  });
  const staysOpen = !isUndoStep(state, next) && !isComplete(next);
  return { state: next, sealed: staysOpen ? reply : undefined, isUnchanged };
}

function startsAfresh(command: Command): boolean {
  return command.type === 'act' && command.seat === null && HOST_MOVES[command.action]?.startsAfresh === true;
}

function asStep<Result>(before: RoomState, { room }: RoomTable, play: () => Result): Result {
  const result = play();
  if (isUndoStep(before, room)) markUndoStep(before, room);
  return result;
}

function finishErrand(table: RoomTable, outcome: Outcome): void {
  table.room.errand = null;
  if (outcome.name === AMEND_MEMBER.name) noteAmendment(table.room);
  else table.definition.afterErrand?.(table, outcome);
}

function requireStep({ step }: RoomState, meant: number | undefined): void {
  if (meant !== undefined && meant !== step) refuseLate();
}

/** A seat's moves that are the room's own, whatever the game. They name no step. */
const ROOM_MOVES: Record<string, (table: RoomTable, move: SeatMove) => SealedReply | undefined> = {
  [PLAY_ALONG]: playAlong,
  'pick-character': pickCharacter,
};

function playSeat(before: RoomState, table: RoomTable, seat: string, act: Act): SealedReply | undefined {
  const { room } = table;
  const move = { seat, action: act.action, body: act.body, at: gameTimeOf(room, act.arrivedAt) };
  const narrower = table.definition.narrows?.[act.action];
  if (narrower) parseRequest(narrower, act.body);
  const playInRoom = ROOM_MOVES[act.action];
  if (playInRoom) return playInRoom(table, move);
  if (playSideMove(table, move, act.step)) return undefined;
  const cut = cutOffFor(table, move);
  if (cut) {
    playLate(table, cut, move, act.step);
    noteInterruption(before, table);
    markLateUndoStep(before, room, cut);
    return undefined;
  }
  requireStep(room, act.step);
  if (move.at < room.voidedAt) refuseLate();
  return asStep(before, table, () => playMove(table, move));
}

function playerNamedIn({ body }: Act): string | undefined {
  return (body as { player?: string }).player;
}

function playOwn(before: RoomState, table: RoomTable, seat: string, act: Act): SealedReply | undefined {
  const isForAnother = table.definition.actions[act.action]?.hostMay && playerNamedIn(act) !== undefined;
  if (isForAnother) refuse('forbidden', words.hostNamesPlayer());
  return playSeat(before, table, table.holderOf(seat)?.id ?? seat, act);
}

function standIn(before: RoomState, table: RoomTable, act: Act): void {
  const { room, definition } = table;
  if (!mayStandIn(room, definition.actions[act.action])) refuse('forbidden', words.noSuchAction());
  requireStep(room, act.step);
  for (const seat of seatsStoodFor(table, act.action, playerNamedIn(act))) playSeat(before, table, seat, act);
  // The host's pick of a card moves the show on as `next` does.
  const hasCard = room.question !== null || definition.phases[table.phase ?? '']?.startsQuestion;
  if (act.action === 'choose' && hasCard) markUndoStep(before, room, true);
}

function whyItEnds(before: RoomState, after: RoomState): Message {
  if (before.question?.stake.wagered) return words.endsGameOnWagers();
  const heardUpTo = before.events.at(-1)?.n ?? 0;
  const isForTime = after.events.some(({ n, type }) => n > heardUpTo && type === 'time-ran-out');
  return isForTime ? words.endsGameOnTime() : words.endsGame();
}

function playHost(before: RoomState, table: RoomTable, { action, body, step, arrivedAt }: Act): void {
  const { room } = table;
  const move = HOST_MOVES[action] as HostMove;
  requireStep(room, step);
  const timedOut = room.cutOffs.some(({ by, appliedAt }) => by === 'clock' && gameTimeOf(room, arrivedAt) < appliedAt);
  if (CLOSING_MOVES.includes(action) && timedOut) refuseLate();
  move.play(table, body);
  const hasEnded = before.status === 'playing' && room.status === 'over';
  if (hasEnded && (body as { mayEnd?: boolean }).mayEnd === false) refuse('ends_game', whyItEnds(before, room));
  if (!move.startsAfresh) noteInterruption(before, table);
  if (move.undoable?.(before, room)) markUndoStep(before, room, action === 'next' || undefined);
}

/**
 * Runs `apply` on a copy of the room, and again from the start after each fact that it turns out to need. Every run
 * draws the same random numbers. With fresh ones, a run could go another way than the one that asked for the fact,
 * and chance would favour the outcomes that look nothing up.
 */
function* change(state: RoomState, context: Context, apply: (table: RoomTable) => void): Deciding {
  // Through JSON, so that a state in memory is exactly what the store would give back.
  const stored = JSON.stringify({ ...state, version: state.version + 1, filed: [], amended: undefined });
  const facts = new Map<string, unknown>();
  const fromTheStart = rewindable(context.random);
  for (;;) {
    const next: RoomState = JSON.parse(stored);
    try {
      apply(new RoomTable(next, { ...context, random: fromTheStart(), facts }));
      return { state: next, isUnchanged: JSON.stringify(next) === stored };
    } catch (error) {
      if (!(error instanceof MissingFact)) throw error;
      facts.set(factKey(error.need), yield error.need);
    }
  }
}
