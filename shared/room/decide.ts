import { type ProblemCode, Refusal, refuse } from '../core/problem.ts';
import type { NextGame } from './host/controls.ts';
import { HOST_MOVES } from './host/moves.ts';
import { isUndoStep, markLateUndoStep, markUndoStep } from './host/undo.ts';
import { MissingFact, type Need, type Outcome } from './play/outside.ts';
import { gameOf, phaseTakes, playMove, refuseLate } from './play/prompt.ts';
import { requirePlayable } from './play/setup.ts';
import { type Context, Table } from './play/table.ts';
import { type Newcomer, requireUnlocked, seatPlayer } from './seats/seats.ts';
import { dealTeams } from './seats/teams.ts';
import type { SealedReply } from './state/ballot.ts';
import { dueAt, gameTimeOf, isComplete, waitingFor } from './state/clocks.ts';
import { emptyRoom, type RoomState } from './state/state.ts';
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
  ok: true;
  state: RoomState;
  /** The whole of the change, if that is one more reply to a prompt which stays open. It may go on a ballot. */
  sealed?: SealedReply | undefined;
}

export type Decision = Decided | { ok: false; code: ProblemCode; detail: string } | { ok: false; need: Need };

/** A room's first version. Its code is given afterwards, by the store. */
export function openRoom(first: NextGame, players: Newcomer[], context: Context): Decision {
  return change({ ...emptyRoom(), ...first }, context, (table) => {
    dealTeams(table);
    for (const player of players) seatPlayer(table, player);
    requirePlayable(table);
  });
}

function isOverdue(state: RoomState, arrivedAt: number): boolean {
  return arrivedAt > (dueAt(state) ?? Infinity);
}

/** Whether a request that arrived at this time finds a clock, a bot, a full ballot or an errand due. That comes first. */
export function isDue(state: RoomState, arrivedAt: number): boolean {
  return state.errand !== null || isComplete(state) || isOverdue(state, arrivedAt);
}

/** Whether a move looks like one of several replies to the open prompt, which go on a ballot and do not race. */
export function isOneOfSeveral(state: RoomState, { seat, arrivedAt }: Act): boolean {
  const { prompt } = state;
  const hasBegun = prompt !== null && gameTimeOf(state, arrivedAt) >= prompt.startsAt;
  return seat !== null && hasBegun && !prompt.anyOne && waitingFor(prompt).length > 1 && !isDue(state, arrivedAt);
}

/** Gives a reply or a skip that finds its prompt's time up that prompt's step, so that it cannot fall on the next. */
export function aimedAt(state: RoomState, act: Act): Act {
  const isForPrompt = act.seat === null ? act.action === 'skip' : phaseTakes(state, state.prompt?.phase, act.action);
  return isForPrompt && isOverdue(state, act.arrivedAt) ? { ...act, step: act.step ?? state.step } : act;
}

/** The next version of the room, or why there is none. `state` is left as it was. */
export function decide(state: RoomState, command: Command, context: Context): Decision {
  let reply: SealedReply | undefined;
  const decision = change(state, context, (table) => {
    if (command.type === 'join') join(table, command);
    else if (command.type === 'errand-done') finishErrand(table, command.outcome);
    else if (command.type === 'wake') asStep(state, table, () => wake(table, command.arrivedAt));
    else if (command.seat === null) playHost(state, table, command);
    else reply = playSeat(state, table, command.seat, command);
    // After an undo the cut-offs are those of the step that it went back to, and are right as they are.
    if (startsAfresh(command) && table.room.step !== state.step) table.room.voidedAt = table.now;
    else notePlaySince(state, table.room);
  });
  const staysOpen = decision.ok && !isUndoStep(state, decision.state) && !isComplete(decision.state);
  return staysOpen ? { ...decision, sealed: reply } : decision;
}

function startsAfresh(command: Command): boolean {
  return command.type === 'act' && command.seat === null && HOST_MOVES[command.action]?.startsAfresh === true;
}

function asStep<Result>(before: RoomState, { room }: Table, play: () => Result): Result {
  const result = play();
  if (isUndoStep(before, room)) markUndoStep(before, room);
  return result;
}

function join(table: Table, { name, tokenHash }: Newcomer): void {
  requireUnlocked(table.room);
  seatPlayer(table, { name, tokenHash });
}

function finishErrand(table: Table, outcome: Outcome): void {
  table.room.errand = null;
  gameOf(table.room).afterErrand?.(table, outcome);
}

function requireStep({ step }: RoomState, meant: number | undefined): void {
  if (meant !== undefined && meant !== step) refuseLate();
}

function playSeat(before: RoomState, table: Table, seat: string, act: Act): SealedReply | undefined {
  const { room } = table;
  const move = { seat, action: act.action, body: act.body, at: gameTimeOf(room, act.arrivedAt) };
  const cut = cutOffFor(room, move);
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

function playHost(before: RoomState, table: Table, { action, body, step, arrivedAt }: Act): void {
  const { room } = table;
  const move = HOST_MOVES[action] ?? refuse('not_found', 'The host has no such action.');
  requireStep(room, step);
  const timedOut = room.cutOffs.some(({ by, appliedAt }) => by === 'clock' && gameTimeOf(room, arrivedAt) < appliedAt);
  if (action === 'skip' && timedOut) refuseLate();
  move.play(table, body);
  if (!move.startsAfresh) noteInterruption(before, table);
  if (move.undoable) markUndoStep(before, room);
}

function change(state: RoomState, context: Context, apply: (table: Table) => void): Decision {
  // Through JSON, so that a state in memory is exactly what the store would give back.
  const next: RoomState = JSON.parse(JSON.stringify({ ...state, version: state.version + 1, filed: [] }));
  try {
    apply(new Table(next, context));
    return { ok: true, state: next };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, detail: error.message };
    if (error instanceof MissingFact) return { ok: false, need: error.need };
    throw error;
  }
}
