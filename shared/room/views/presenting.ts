import { hasNext } from '../host/presenting.ts';
import { phaseOf } from '../play/prompt.ts';
import { isAmong } from '../play/questions.ts';
import type { RoomTable } from '../play/room-table.ts';
import { stakeOf } from '../play/scoring.ts';
import { scoresOf } from '../play/standings.ts';
import { neededMs } from '../play/time-limit.ts';
import { readingLeftMs } from '../state/clocks.ts';
import type { ConsoleView, Envelope } from './schema.ts';

/** Equal scores share a place. */
function standing(scores: Record<string, number>, id: string): { score: number; place: number } {
  const score = scores[id] ?? 0;
  return { score, place: 1 + Object.values(scores).filter((other) => other > score).length };
}

export function standingsView(table: RoomTable): Envelope['standings'] {
  const { prompt, status, ranking, teams, seats } = table.room;
  if (!ranking || !(prompt?.standings || status === 'over')) return undefined;
  const scores = scoresOf(table);
  // While all were level nobody had a place to lose.
  const before = new Set(Object.values(ranking.before ?? {})).size > 1 ? ranking.before : undefined;
  return (teams.length > 0 ? teams : seats)
    .filter(({ id }) => id in scores)
    .map(({ id, name }) => ({
      id,
      name,
      ...standing(scores, id),
      before: before && id in before ? standing(before, id) : null,
    }))
    .sort((a, b) => a.place - b.place);
}

export function marksView(table: RoomTable): Envelope['marks'] {
  const { question: open, last } = table;
  const question = open ?? last;
  if (table.rules.answering !== 'aloud' || !question) return undefined;
  // Final's wagers are kept for the reveal, though marking a team before then shows its own.
  const hasSealedWagers = question === open && question.value === null;
  const contestants = table.contestants
    .filter((id) => isAmong(question, id))
    .map((id) => {
      const { verdict } = question.results.findLast(({ contestant }) => contestant === id) ?? {};
      const { gain, loss, wagered } = stakeOf(question, id);
      return {
        id,
        right: verdict ? verdict === 'right' : null,
        stake: hasSealedWagers ? null : { gain, loss, wagered },
      };
    });
  return { question: question.id, contestants };
}

export function nextShows(table: RoomTable): ConsoleView['nextShows'] {
  const { room } = table;
  if (!hasNext(room)) return undefined;
  return room.question ? 'answer' : (phaseOf(table).leadsTo?.(table) ?? 'question');
}

export function readingView(table: RoomTable): Envelope['reading'] {
  const { room, now } = table;
  const leftMs = readingLeftMs(room, now);
  return room.reader && { ...room.reader, until: leftMs > 0 ? table.serverTime(now + leftMs) : null };
}

export function timeView(table: RoomTable): Envelope['time'] {
  const { timeLimit: limit, status } = table.room;
  if (!limit || status !== 'playing') return undefined;
  const { endsAt, allowedMs } = limit;
  return { startedAt: endsAt - allowedMs, lastQuestionAt: endsAt - neededMs(table, limit, 'game'), endsAt };
}
