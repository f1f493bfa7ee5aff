import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/room.ts';
import type { Message } from '../../messages/message.ts';
import { ALONG_MS, awaitedAlong } from '../state/along.ts';
import { type SealedReply, seal } from '../state/ballot.ts';
import { isHeld, lastCall, restartRoundClock, waitingFor } from '../state/clocks.ts';
import type { AskedQuestion, Prompt, Result, RoomState, SeatMove } from '../state/state.ts';
import type { Game, Phase } from './game.ts';
import { HAS_AUDIENCE } from './outside.ts';
import { sealedAnswers } from './questions.ts';
import type { RoomTable } from './room-table.ts';

export function phaseOf(table: RoomTable): Phase {
  const phase = table.definition.phases[table.prompt.phase];
  if (!phase) throw new Error(`The game has no phase "${table.prompt.phase}".`);
  return phase;
}

export function phaseTakes({ phases }: Game, phase: string | undefined, action: string): boolean {
  return action in (phases[phase ?? '']?.moves ?? {});
}

export function movesOffered(table: RoomTable): string[] {
  const { prompt, pausedAt } = table.room;
  if (!prompt || prompt.presented || prompt.lockedAt !== undefined || pausedAt !== null) return [];
  const phase = phaseOf(table);
  return Object.keys(phase.moves).filter((move) => phase.offers?.(table, move) ?? true);
}

export function requirePlaying({ status }: RoomState): void {
  if (status === 'lobby') refuse('wrong_phase', words.notStarted());
  if (status === 'over') refuse('wrong_phase', words.over());
}

/** A move that arrived before a pause counts, though the pause was stored first. */
export function requireRunning(room: RoomState, arrivedAt: number): void {
  requirePlaying(room);
  if (arrivedAt >= (room.pausedAt ?? Infinity)) refuse('wrong_phase', words.paused());
}

/** Closes the prompt now, with the replies that it has. The others are silence. */
export function settle(table: RoomTable): void {
  restartRoundClock(table.room, table.now);
  table.room.freshVerdicts = null;
  phaseOf(table).settle(table, table.replies);
  settleIfComplete(table);
}

/** Until when the question must stay open for the audience, if settling the prompt now would close it sooner. */
function heldUntil(table: RoomTable): number | undefined {
  const { question, rules } = table;
  if (!question || rules.playAlongSeconds === 0) return undefined;
  const until = question.openedAt + Math.round(rules.playAlongSeconds * 1000);
  if (table.now >= until || phaseOf(table).keepsQuestionOpen?.(table, table.replies)) return undefined;
  return table.lookUp(HAS_AUDIENCE) ? until : undefined;
}

/** The same, for the seats that play along and have yet to answer. */
function heldForAlongUntil(table: RoomTable): number | undefined {
  const { room, prompt, question, replies, now } = table;
  if (!question || awaitedAlong(room).length === 0) return undefined;
  if (phaseOf(table).keepsQuestionOpen?.(table, replies)) return undefined;
  // A clock that has run out was warning enough.
  const lastCallMs = replies.some(({ value }) => value) ? ALONG_MS.lastCall : 0;
  const until = Math.max(question.openedAt + ALONG_MS.fair, (prompt.lockedAt ?? now) + lastCallMs);
  return now < until ? until : undefined;
}

/** Takes no more replies. The prompt is settled, unless it has to wait for the host's verdict or for the audience. */
export function conclude(table: RoomTable): void {
  const { prompt } = table;
  const unruled = sealedAnswers(table).some(({ value }) => value.pending);
  const [forAudience, forAlong] = unruled ? [] : [heldUntil(table), heldForAlongUntil(table)];
  prompt.settlesAt = forAlong === undefined ? forAudience : Math.max(forAlong, forAudience ?? forAlong);
  prompt.heldForAlong = forAlong === undefined ? undefined : true;
  if (unruled || prompt.settlesAt !== undefined) {
    prompt.lockedAt ??= table.now;
    prompt.deadline = null;
  } else settle(table);
}

export function settleIfComplete(table: RoomTable): void {
  const { prompt, errand } = table.room;
  // A prompt that the host presents is never complete, unless its clock has run out and an undo has brought it back.
  if (!prompt || errand || (prompt.presented && prompt.lockedAt === undefined)) return;
  const waiting = waitingFor(prompt).length;
  if (waiting === 0 || (prompt.anyOne && waiting < prompt.asked.length)) conclude(table);
}

/** A verdict that decided the turn has changed, so the game goes on as that verdict would have had it. */
export function putTurnRight(table: RoomTable, question: AskedQuestion, result: Result): void {
  const { room } = table;
  // A show that is held has not gone on yet, and will read the verdicts when it does.
  if (isHeld(room)) return;
  restartRoundClock(room, table.now);
  if (room.prompt?.lockedAt !== undefined) room.prompt.lockedAt = table.now;
  table.definition.putTurnRight?.(table, question, result);
}

/** A team keeps its place in the prompt, and any reply that it has sealed, when the member who was asked has left. */
function askTeamMate(table: RoomTable, absent: string): void {
  const { prompt } = table;
  const { teams, asked, replies } = prompt;
  const team = teams?.[absent];
  if (!team || asked.some((seat) => teams[seat] === team && table.seat(seat))) return;
  const mate = [table.speakerOf(team), ...table.membersOf(team)].find((seat) => seat && !asked.includes(seat));
  if (!mate) return;

  // What the team-mate answered while playing along must not be taken for the team's answer.
  if (prompt.along) delete replies[mate];
  prompt.along &&= prompt.along.filter((seat) => seat !== mate);
  asked.push(mate);
  teams[mate] = team;
  if (absent in replies) replies[mate] = replies[absent];
  if (prompt.turn === absent) prompt.turn = mate;
}

/** Whether the prompt is put to everybody alike, rather than being a turn or a race. */
export function isForEverybody({ turn, race, anyOne, presented }: Prompt): boolean {
  return turn === null && !race && !anyOne && !presented;
}

/**
 * The prompt forgets those who have left the room. But what they sealed for everybody's prompt stays, so that nothing
 * is missing if they are brought back, unless it would count for a team or needs the host's verdict.
 */
export function dropAbsent(table: RoomTable): void {
  const { prompt } = table;
  const pending = sealedAnswers(table).flatMap(({ seat, value }) => (value.pending ? seat : []));
  for (const seat of prompt.asked.filter((id) => !table.seat(id))) {
    const stays = isForEverybody(prompt) && !prompt.teams && seat in prompt.replies && !pending.includes(seat);
    if (stays) continue;
    askTeamMate(table, seat);
    delete prompt.replies[seat];
    prompt.asked = prompt.asked.filter((other) => other !== seat);
  }
  if (prompt.turn && !table.seat(prompt.turn)) prompt.turn = null;
  // If the only seat that had buzzed has left, the race must wait for another buzz.
  if (prompt.lockedAt === undefined && Object.keys(prompt.replies).length === 0) prompt.settlesAt = undefined;
}

export function refuseLate(): never {
  return refuse('stale_step', words.tooLate());
}

/** Gives the move's reply, if it made one. */
export function playMove(table: RoomTable, { seat, action, body, at }: SeatMove): SealedReply | undefined {
  requireRunning(table.room, at);
  const { prompt } = table;
  const { moves, instead } = phaseOf(table);
  const handle = moves[action] ?? refuse('wrong_phase', instead);
  if (seat in prompt.replies) refuse('already_done', words.alreadyReplied());
  if (!prompt.asked.includes(seat)) refuse('not_your_turn', notYourTurn(table));
  if (prompt.lockedAt !== undefined || at > lastCall(table.room, [seat])) refuseLate();
  const value = handle(table, body, { seat, contestant: table.repliesFor(seat), at });
  if (value === undefined) return undefined;
  const reply = { seat, at, value };
  seal(prompt, reply);
  settleIfComplete(table);
  return reply;
}

/** Plays the move if it is one of the game's side moves, and says whether it was. */
export function playSideMove(
  table: RoomTable,
  { seat, action, body, at }: SeatMove,
  step: number | undefined,
): boolean {
  const handle = table.definition.sideMoves?.[action];
  if (!handle) return false;
  if (table.room.status === 'lobby') requirePlaying(table.room);
  if ((step ?? table.step) !== table.step && !table.definition.actions[action]?.anyStep) refuseLate();
  handle(table, body, { seat, contestant: table.contestantOf(seat), at });
  return true;
}

function notYourTurn({ room, prompt }: RoomTable): Message {
  if (prompt.presented) return words.sayAloud();
  const only = prompt.asked.length === 1 && room.seats.find(({ id }) => id === prompt.asked[0]);
  return only ? words.notYourTurn({ name: only.name }) : words.forTheOthers();
}
