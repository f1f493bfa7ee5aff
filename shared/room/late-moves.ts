import { refuse } from '../api/problem.ts';
import { range } from '../lists.ts';
import { seal } from './ballot.ts';
import { seededTable } from './cut-offs.ts';
import { dropAbsent, phaseTakes, playMove, refuseLate, settle, settleIfComplete } from './prompt.ts';
import { fileQuestion, findQuestion } from './questions.ts';
import { putTurnRight } from './rulings.ts';
import { setResults } from './scoring.ts';
import {
  type AskedQuestion,
  type CutOff,
  playOf,
  type Result,
  type RoomState,
  type SeatMove,
  type Stake,
} from './state.ts';
import type { Table } from './table.ts';
import { playDue } from './wake.ts';

// A move counts by when it arrived. If its prompt was cut off while it was held up, that ending is played again on a
// copy of the room, with the move and without it. The room takes the difference.

/** The two endings of a prompt that was cut off. */
interface Endings {
  without: Table;
  with: Table;
}

/** The cut-off prompt that a move was meant for, if it was not meant for the open one. */
export function cutOffFor(room: RoomState, { action, at }: SeatMove): CutOff | undefined {
  // Until the cut-off was applied, screens still showed its prompt. Only a move that it never took can be for the next.
  return room.cutOffs.find((cut) => at < cut.closedAt || (at < cut.appliedAt && phaseTakes(room, cut.phase, action)));
}

/** Today's seats and rulings, at the prompt as it stood when it was cut off. */
function rewind(table: Table, cut: CutOff): Table {
  const earlier = table.lookUp('version', cut.version);
  const { step, opened } = earlier;
  const { rulings, ...room } = structuredClone(table.room);
  const then = seededTable({ ...room, ...playOf(earlier), step, opened, rulings }, table, cut.seed);
  dropAbsent(then);
  return then;
}

function playEnding(then: Table, cut: CutOff, moves: SeatMove[]): Table {
  const { id } = then.prompt;
  const isOpen = (): boolean => then.room.prompt?.id === id;
  for (const move of moves.filter(({ seat }) => then.seat(seat))) {
    if (!isOpen()) refuseLate();
    playMove(then, move);
  }
  if (isOpen() && cut.by === 'clock') playDue(then, cut.closedAt);
  else if (isOpen()) settle(then);
  return then;
}

/** Refuses a move that its own prompt would not have taken. */
function requireInTime(then: Table, cut: CutOff, move: SeatMove, step: number | undefined): void {
  const { room, prompt } = then;
  const wasAsked = prompt.asked.includes(move.seat) && phaseTakes(room, cut.phase, move.action);
  if (!wasAsked || (step ?? room.step) !== room.step || cutOffFor(room, move)) refuseLate();
}

/** What the room is asking and of whom, whatever its clock says. */
function turnOf({ status, round, opened, prompt }: RoomState): string {
  const asking = prompt && [prompt.phase, prompt.turn, prompt.asked, prompt.lockedAt === undefined];
  return JSON.stringify([status, round, opened, asking]);
}

/** Whether going over to this ending would hide a question, or ask one whose answer has been on screen. */
function takesBackWhatWasShown(room: RoomState, ending: RoomState): boolean {
  const reopens = ending.question !== null && ending.question.id in room.ledger;
  return reopens || room.opened.some((source, index) => ending.opened[index] !== source);
}

function awardDifference(table: Table, endings: Endings): void {
  for (const [contestant, rounds] of Object.entries(endings.with.room.scores)) {
    for (const round of range(rounds.length).map((index) => index + 1)) {
      const points = endings.with.roundScore(contestant, round) - endings.without.roundScore(contestant, round);
      if (points !== 0) table.award(contestant, points, round);
    }
  }
}

/** The room goes on from the ending with the move. A prompt that both endings lead to keeps its step and its clock. */
function takeEnding(table: Table, endings: Endings): void {
  const { room } = table;
  const ending = endings.with.room;
  const isSameTurn = turnOf(ending) === turnOf(room);
  // The audience's answers count by these times, and it has seen what the screens showed.
  const asShown = (question: AskedQuestion): AskedQuestion => {
    const { openedAt, closedAt } = [room.question, room.last].find((one) => one?.id === question.id) ?? question;
    return { ...question, openedAt, closedAt: closedAt ?? question.closedAt };
  };
  const [question, closed] = [ending.question && asShown(ending.question), ending.filed.map(asShown)];
  const { status, game, round, finalists, speakers, freshVerdicts, opened, worth } = ending;
  Object.assign(room, { status, game, round, finalists, speakers, freshVerdicts, opened, worth, question });
  for (const one of closed) fileQuestion(table, one);
  room.last = closed.at(-1) ?? room.last;
  awardDifference(table, endings);
  if (isSameTurn) return;

  room.step = Math.max(room.step, ending.step) + 1;
  room.prompt = ending.prompt && { ...ending.prompt, id: room.step };
  room.roundDeadline = ending.roundDeadline;
  if (!room.prompt) table.resume();
  const told = room.events.at(-1)?.n ?? 0;
  for (const { n, at: _at, ...event } of ending.events) if (n > told) table.announce(event);
}

/** The question that an ending's prompt asked, or that it was a wager on. */
function questionOf({ room }: Table, cut: CutOff): AskedQuestion | undefined {
  return [room.question, ...room.filed].find((one) => one && one.id === (cut.question ?? one.id)) ?? undefined;
}

/** Gives the seat the verdict or the stake that its move came to. False if the move made no difference to those. */
function amendQuestion(table: Table, cut: CutOff, endings: Endings, seat: string): boolean {
  const [unmarked, marked] = [questionOf(endings.without, cut), questionOf(endings.with, cut)];
  const question = marked && findQuestion(table, marked.id);
  if (!question || question.source !== marked.source) return false;
  const contestant = table.contestantOf(seat);
  const markIn = (one?: AskedQuestion): [Result | undefined, Stake | undefined] => [
    one?.results.find((result) => result.seat === seat),
    one?.stakes[contestant],
  ];
  const [result, stake] = markIn(marked);
  const [silence, usualStake] = markIn(unmarked);
  if (JSON.stringify([result ?? silence, stake]) === JSON.stringify([silence, usualStake])) return false;

  const isOpen = question === table.room.question;
  // A seat that is being asked this question again would end up with two verdicts.
  if (result && isOpen && table.prompt.asked.includes(seat)) refuseOvertaken();
  // The host's word on the seat's silence stands.
  const given = question.results.map((one) => (result && one.seat === seat && !one.ruled ? result : one));
  const results = !result || given.some((one) => one.seat === seat) ? given : [...given, result];
  const stakes = { ...question.stakes, ...(stake && { [contestant]: stake }) };
  setResults(table, question, results, { stake: marked.stake, stakes });
  if (!isOpen) fileQuestion(table, question);
  // Its results are on screen, so a question cannot stay open once one of them is right.
  else if (result && results.includes(result) && result.verdict === 'right') putTurnRight(table, question, result);
  return true;
}

function refuseOvertaken(): never {
  return refuse('stale_step', 'Your move was in time, but the game went on before it could be counted. Sorry.');
}

/** Play has gone on, so the move gets its points and its mark, and the turn stays. */
function takePoints(table: Table, cut: CutOff, endings: Endings, seat: string): void {
  // Nothing waits for the host or the audience any more, so the judge's verdict stands.
  for (const ending of Object.values(endings)) if (ending.room.prompt?.lockedAt !== undefined) settle(ending);
  if (amendQuestion(table, cut, endings, seat)) return;
  if (turnOf(endings.with.room) !== turnOf(endings.without.room)) refuseOvertaken();
  if (!questionOf(endings.with, cut)) awardDifference(table, endings);
}

/** The prompt that was cut off still waits for the host's verdict or for the audience, so the reply joins the others. */
function sealInPlace(table: Table, then: Table, move: SeatMove): boolean {
  const { prompt } = table.room;
  if (prompt?.id !== then.prompt.id) return false;
  if (move.seat in prompt.replies) refuseLate();
  const reply = playMove(then, move);
  if (!reply) return false;
  seal(prompt, reply);
  settleIfComplete(table);
  return true;
}

/** Counts a move that arrived before its prompt was cut off, or refuses one that did not. */
export function playLate(table: Table, cut: CutOff, move: SeatMove, step: number | undefined): void {
  const { room } = table;
  if (move.at >= cut.closedAt && cut.late.length === 0) refuseLate();
  requireInTime(rewind(table, cut), cut, move, step);
  if (sealInPlace(table, rewind(table, cut), move)) {
    cut.late.push(move);
    return;
  }
  const endings = {
    with: playEnding(rewind(table, cut), cut, [...cut.late, move]),
    without: playEnding(rewind(table, cut), cut, cut.late),
  };
  cut.late.push(move);
  const nobodyHasMoved = cut.settledIn !== undefined && Object.keys(room.prompt?.replies ?? {}).length === 0;
  if (nobodyHasMoved && !takesBackWhatWasShown(room, endings.with.room)) {
    takeEnding(table, endings);
    cut.settledIn = room.version;
  } else takePoints(table, cut, endings, move.seat);
  table.announce({ type: 'counted-late', player: move.seat, name: move.action });
}
