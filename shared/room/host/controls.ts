import { refuse } from '../../core/problem.ts';
import type { Reply } from '../play/game.ts';
import { gameOf, requirePlaying, settle } from '../play/prompt.ts';
import { closeQuestion, type Judged, sealedAnswers } from '../play/questions.ts';
import { scoreAnswers } from '../play/scoring.ts';
import { requirePlayable } from '../play/setup.ts';
import type { Table } from '../play/table.ts';
import { requireSeat } from '../seats/seats.ts';
import { dealTeams } from '../seats/teams.ts';
import { restartRoundClock } from '../state/clocks.ts';
import { type BankRef, freshPlay, type Setup } from '../state/state.ts';
import { cutOff } from '../timing/cut-offs.ts';

export interface NextGame {
  setup: Setup;
  bank: BankRef | null;
}

const REPORTS_KEPT = 20;

export function start(table: Table): void {
  const { room } = table;
  if (room.status !== 'lobby') refuse('wrong_phase', 'The game has already started. Use next-game for another.');
  if (room.seats.length === 0) refuse('wrong_phase', 'Nobody has joined yet. Start once there is a player.');
  requirePlayable(table);
  room.status = 'playing';
  table.announce({ type: 'started' });
  gameOf(room).start(table);
}

/** Closes a question that the host cuts short. Answers that are in still count. */
function interrupt(table: Table): void {
  const { room } = table;
  restartRoundClock(room, table.now);
  if (room.question) {
    // A question with no value is played for sealed wagers alone, and there a missing answer is wrong.
    scoreAnswers(table, room.question.value === null ? (table.replies as Reply<Judged>[]) : sealedAnswers(table));
    closeQuestion(table);
  }
  room.freshVerdicts = null;
}

export function nextRound(table: Table): void {
  requirePlaying(table.room);
  const game = gameOf(table.room);
  if (!game.nextRound) refuse('wrong_phase', 'This game has no rounds. Skip a move, or end the game.');
  interrupt(table);
  game.nextRound(table);
}

export function skip(table: Table): void {
  requirePlaying(table.room);
  const { turn, asked } = table.prompt;
  // Or a team would be stuck with a speaker who has walked away.
  if (turn && asked.includes(turn) && !table.room.question) table.changeSpeaker(table.repliesFor(turn));
  cutOff(table, 'skip', (seeded) => {
    settle(seeded);
    return table.now;
  });
}

export function end(table: Table): void {
  requirePlaying(table.room);
  interrupt(table);
  table.finish();
}

export function nextGame(table: Table, next: NextGame): void {
  const { room } = table;
  if (room.last) room.pastGames = [...room.pastGames, room.version - 1].slice(-REPORTS_KEPT);
  table.resume();
  Object.assign(room, freshPlay(), next, { opened: [] });
  room.step++;
  dealTeams(table);
  requirePlayable(table);
}

export function pause(table: Table): void {
  requirePlaying(table.room);
  if (table.room.pausedAt !== null) refuse('already_done', 'The game is already paused.');
  table.room.pausedAt = table.now;
  table.announce({ type: 'paused' });
}

export function resume(table: Table): void {
  requirePlaying(table.room);
  if (table.room.pausedAt === null) refuse('already_done', 'The game is not paused.');
  table.resume();
  table.announce({ type: 'resumed' });
}

/** `player` may be a team's id too. */
export function adjust(table: Table, { player, by }: { player: string; by: number }): void {
  const { room } = table;
  if (room.status === 'lobby') requirePlaying(room);
  const isTeam = room.teams.some(({ id }) => id === player);
  table.award(isTeam ? player : table.contestantOf(requireSeat(table, player).id), by);
  table.announce({ type: 'adjusted', player: isTeam ? table.speakerOf(player) : player, amount: by });
}
