import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/host.ts';
import { fileQuestion, isAmong, playedFor, ruledAs } from '../play/questions.ts';
import type { RoomTable } from '../play/room-table.ts';
import { setResults } from '../play/scoring.ts';
import type { AskedQuestion, Result } from '../state/state.ts';

// Where answers are given aloud, the host's marks are all the results that a question has: one for a contestant.

type Marked = Pick<Result, 'seat' | 'contestant'>;

/** Whom a mark for this player or team is for. Players change teams, so it goes by who was where at the question. */
export function whoIsMarked(table: RoomTable, player: string, question: AskedQuestion | null): Marked | undefined {
  const { heard = {}, results = [] } = question ?? {};
  const seat = table.answererOf(player);
  if (seat) return { seat: seat.id, contestant: seat.team ? (playedFor({ heard }, seat) ?? seat.team) : seat.id };
  const member =
    table.speakerOf(player) ??
    Object.keys(heard).find((id) => heard[id] === player) ??
    results.find(({ contestant }) => contestant === player)?.seat;
  return member ? { seat: member, contestant: player } : undefined;
}

/** Null takes the mark away. */
export function mark(table: RoomTable, marked: Marked, right: boolean | null, question: AskedQuestion | null): void {
  if (!question) refuse('invalid_move', words.nothingToMark());
  if (!isAmong(question, marked.contestant)) refuse('invalid_move', words.notInTieBreak());
  const others = question.results.filter(
    ({ contestant }) => (table.answererOf(contestant)?.id ?? contestant) !== marked.contestant,
  );
  setResults(table, question, right === null ? others : [...others, { ...marked, ...ruledAs(right) }]);
  if (question !== table.room.question) fileQuestion(table, question);
}
