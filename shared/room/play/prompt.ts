import { refuse } from '../../core/problem.ts';
import { GAMES } from '../../games/registry.ts';
import { type SealedReply, seal } from '../state/ballot.ts';
import { lastCall, restartRoundClock, waitingFor } from '../state/clocks.ts';
import type { RoomState, SeatMove } from '../state/state.ts';
import type { Game, Phase } from './game.ts';
import { sealedAnswers } from './questions.ts';
import { Table } from './table.ts';

export function gameOf(room: RoomState): Game {
  return GAMES[room.setup.game];
}

export function phaseOf(table: Table): Phase {
  const phase = gameOf(table.room).phases[table.prompt.phase];
  if (!phase) throw new Error(`The game has no phase "${table.prompt.phase}".`);
  return phase;
}

export function phaseTakes(room: RoomState, phase: string | undefined, action: string): boolean {
  return action in (gameOf(room).phases[phase ?? '']?.moves ?? {});
}

export function movesOffered(table: Table): string[] {
  const { prompt, pausedAt } = table.room;
  if (!prompt || prompt.lockedAt !== undefined || pausedAt !== null) return [];
  const phase = phaseOf(table);
  return Object.keys(phase.moves).filter((move) => phase.offers?.(table, move) ?? true);
}

export function requirePlaying({ status }: RoomState): void {
  if (status === 'lobby') refuse('wrong_phase', 'The game has not started. Wait for the host to start it.');
  if (status === 'over') refuse('wrong_phase', 'The game is over. The host can start another.');
}

/** A move that arrived before a pause counts, though the pause was stored first. */
export function requireRunning(room: RoomState, arrivedAt: number): void {
  requirePlaying(room);
  if (arrivedAt >= (room.pausedAt ?? Infinity))
    refuse('wrong_phase', 'The game is paused. Wait for the host to resume it.');
}

/** Closes the prompt now, with the replies that it has. The others are silence. */
export function settle(table: Table): void {
  restartRoundClock(table.room, table.now);
  table.room.freshVerdicts = null;
  phaseOf(table).settle(table, table.replies);
  settleIfComplete(table);
}

/** Until when the question must stay open for the audience, if settling the prompt now would close it sooner. */
function heldUntil(table: Table): number | undefined {
  const { question } = table.room;
  const { playAlongSeconds } = table.rules;
  if (!question || playAlongSeconds === 0) return undefined;
  const until = question.openedAt + Math.round(playAlongSeconds * 1000);
  if (table.now >= until) return undefined;
  const trial = new Table(structuredClone(table.room), { ...table.context, random: () => 0 });
  phaseOf(trial).settle(trial, trial.replies);
  return trial.room.question?.id !== question.id && table.lookUp('hasAudience') ? until : undefined;
}

/** Takes no more replies. The prompt is settled, unless it has to wait for the host's verdict or for the audience. */
export function conclude(table: Table): void {
  const { prompt } = table;
  const unruled = sealedAnswers(table).some(({ value }) => value.pending);
  prompt.settlesAt = unruled ? undefined : heldUntil(table);
  if (unruled || prompt.settlesAt !== undefined) {
    prompt.lockedAt ??= table.now;
    prompt.deadline = null;
  } else settle(table);
}

export function settleIfComplete(table: Table): void {
  const { prompt, errand } = table.room;
  if (!prompt || errand) return;
  const waiting = waitingFor(prompt).length;
  if (waiting === 0 || (prompt.anyOne && waiting < prompt.asked.length)) conclude(table);
}

/** The prompt forgets those who have left the room. */
export function dropAbsent(table: Table): void {
  const { prompt } = table;
  for (const seat of prompt.asked) if (!table.seat(seat)) delete prompt.replies[seat];
  prompt.asked = prompt.asked.filter((seat) => table.seat(seat));
  if (prompt.turn && !table.seat(prompt.turn)) prompt.turn = null;
  // A race whose only buzz has gone is open again.
  if (prompt.lockedAt === undefined && Object.keys(prompt.replies).length === 0) prompt.settlesAt = undefined;
}

export function refuseLate(): never {
  return refuse('stale_step', 'Too late: the game had moved on, so that did not count.');
}

/** Gives the move's reply, if it made one. */
export function playMove(table: Table, { seat, action, body, at }: SeatMove): SealedReply | undefined {
  requireRunning(table.room, at);
  const { prompt } = table;
  const { moves, instead } = phaseOf(table);
  const handle = moves[action] ?? refuse('wrong_phase', instead);
  if (seat in prompt.replies) refuse('already_done', 'You have already replied. Wait for the others.');
  if (!prompt.asked.includes(seat)) refuse('not_your_turn', notYourTurn(table));
  if (prompt.lockedAt !== undefined || at > lastCall(table.room, [seat])) refuseLate();
  const value = handle(table, body, { seat, contestant: table.repliesFor(seat), at });
  if (value === undefined) return undefined;
  const reply = { seat, at, value };
  seal(prompt, reply);
  settleIfComplete(table);
  return reply;
}

function notYourTurn({ room, prompt }: Table): string {
  const only = prompt.asked.length === 1 && room.seats.find(({ id }) => id === prompt.asked[0]);
  return only ? `It is ${only.name}'s move. Wait for your turn.` : 'This one is for the others. Wait for the next.';
}
