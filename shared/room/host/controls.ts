import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/host.ts';
import { scheduleBots } from '../play/bots.ts';
import { AUDIENCE_NAME } from '../play/outside.ts';
import { dropAbsent, requirePlaying, settle, settleIfComplete } from '../play/prompt.ts';
import { closeQuestion, sealedAnswers } from '../play/questions.ts';
import type { RoomTable } from '../play/room-table.ts';
import { scoreAnswers } from '../play/scoring.ts';
import type { Reply } from '../play/table.ts';
import { requireSeat } from '../seats/seats.ts';
import { dealTeams } from '../seats/teams.ts';
import { restartRoundClock } from '../state/clocks.ts';
import { type BankRef, freshPlay, type Judged, type Setup } from '../state/state.ts';
import { cutOff } from '../timing/cut-offs.ts';

export interface NextGame {
  setup: Setup;
  bank: BankRef | null;
}

const REPORTS_KEPT = 20;

export function requirePlayable(table: RoomTable): void {
  const { definition } = table;
  definition.check?.(table);
  const lacking = definition.lacks?.(table.bank.pack, Math.max(1, table.contestants.length)) ?? 0;
  if (lacking > 0) refuse('pack_too_small', words.packTooSmall({ lacking }));
}

export function start(table: RoomTable): void {
  const { room } = table;
  if (room.status !== 'lobby') refuse('wrong_phase', words.alreadyStarted());
  if (room.seats.length === 0) refuse('wrong_phase', words.nobodyJoined());
  requirePlayable(table);
  room.status = 'playing';
  table.announce({ type: 'started' });
  table.definition.start(table);
}

/** Closes a question that the host cuts short. Answers that are in still count. */
function interrupt(table: RoomTable): void {
  const { room } = table;
  restartRoundClock(room, table.now);
  if (room.question) {
    // A question with no value is played for wagers alone, so those who have not answered lose theirs too.
    scoreAnswers(table, room.question.value === null ? (table.replies as Reply<Judged>[]) : sealedAnswers(table));
    closeQuestion(table);
  }
  room.freshVerdicts = null;
}

export function nextRound(table: RoomTable): void {
  requirePlaying(table.room);
  const game = table.definition;
  if (!game.nextRound) refuse('wrong_phase', words.noRounds());
  interrupt(table);
  game.nextRound(table);
}

export function skip(table: RoomTable): void {
  requirePlaying(table.room);
  const { turn, asked } = table.prompt;
  // The speaker may have walked away, and the team would otherwise be stuck with them on every turn.
  if (turn && asked.includes(turn) && !table.room.question) table.changeSpeaker(table.repliesFor(turn));
  cutOff(table, 'skip', (seeded) => {
    settle(seeded);
    return table.now;
  });
}

export function end(table: RoomTable): void {
  requirePlaying(table.room);
  interrupt(table);
  table.finish();
}

export function nextGame(table: RoomTable, next: NextGame): void {
  const { room } = table;
  if (room.last) room.pastGames = [...room.pastGames, room.version - 1].slice(-REPORTS_KEPT);
  table.resume();
  Object.assign(room, freshPlay(), next, { opened: [] });
  room.step++;
  dealTeams(table);
  requirePlayable(table);
}

export function pause(table: RoomTable): void {
  requirePlaying(table.room);
  if (table.room.pausedAt !== null) refuse('already_done', words.alreadyPaused());
  table.room.pausedAt = table.now;
  table.announce({ type: 'paused' });
}

export function resume(table: RoomTable): void {
  requirePlaying(table.room);
  if (table.room.pausedAt === null) refuse('already_done', words.notPaused());
  table.resume();
  table.announce({ type: 'resumed' });
}

/** `player` may be a team's id too. */
export function adjust(table: RoomTable, { player, by }: { player: string; by: number }): void {
  const { room } = table;
  if (room.status === 'lobby') requirePlaying(room);
  const isTeam = room.teams.some(({ id }) => id === player);
  table.award(isTeam ? player : table.contestantOf(requireSeat(table, player).id), by);
  table.announce({ type: 'adjusted', player: isTeam ? table.speakerOf(player) : player, amount: by });
}

/** `player` may be an audience member's id too. */
export function remove(table: RoomTable, { player }: { player: string }): void {
  const { room } = table;
  const { prompt } = room;
  const name = table.seat(player)?.name ?? table.lookUp(AUDIENCE_NAME, player) ?? requireSeat(table, player).name;
  room.removed[player] = name;
  room.seats = room.seats.filter(({ id }) => id !== player);
  // They may have been removed for a rude name, so no event may still show it.
  room.events = room.events.map((event) =>
    event.type === 'joined' && event.player === player ? { ...event, name: undefined } : event,
  );
  table.announce({ type: 'removed', player });
  if (!prompt) return;
  dropAbsent(table);
  // Bots leave a move that anyone may make to the people. If the last person has gone, they must now make it.
  if (!prompt.botsAt) scheduleBots(table);
  if (room.seats.length === 0) end(table);
  else settleIfComplete(table);
}
