import { refuse } from '../api/problem.ts';
import { range } from '../lists.ts';
import { seal } from './ballot.ts';
import { areAlike, type Endings, endHolds, isSameTurn, playEndings, requireMeantFor, rewind } from './endings.ts';
import { playMove, refuseLate, settleIfComplete } from './prompt.ts';
import { fileQuestion, findQuestion } from './questions.ts';
import { putTurnRight } from './rulings.ts';
import { setResults } from './scoring.ts';
import type { AskedQuestion, CutOff, Result, RoomState, SeatMove, Stake } from './state.ts';
import type { Table } from './table.ts';

// A move counts by when it arrived. If its prompt was cut off while it was held up, the room takes the difference
// between that prompt's ending with the move and its ending without.

/** Counts a move that arrived before its prompt was cut off, or refuses one that did not. */
export function playLate(table: Table, cut: CutOff, move: SeatMove, step: number | undefined): void {
  // Only an earlier late move, such as starting to type, can have put the deadline back.
  if (move.at >= cut.closedAt && cut.late.length === 0) refuseLate();
  const then = rewind(table, cut);
  requireMeantFor(then, move, step);
  const { prompt } = table.room;
  const reply = prompt?.id === then.prompt.id && !(move.seat in prompt.replies) && playMove(then, move);
  if (reply) {
    // The prompt still waits for the host's verdict or for the audience, so the reply joins the others.
    seal(table.prompt, reply);
    settleIfComplete(table);
  } else takeDifference(table, cut, move);
  cut.late.push(move);
}

function takeDifference(table: Table, cut: CutOff, move: SeatMove): void {
  const { room } = table;
  const endings = playEndings(table, cut, move);
  const nobodyHasMoved = cut.settledIn !== undefined && Object.keys(room.prompt?.replies ?? {}).length === 0;
  if (!nobodyHasMoved || (cut.question ?? '') in room.ledger) endHolds(endings);
  if (areAlike(endings)) return;
  if (nobodyHasMoved && !takesBackWhatWasShown(room, endings.withMove.room)) {
    takeEnding(table, endings);
    cut.settledIn = room.version;
  } else takePoints(table, cut, endings, move.seat);
  table.announce({ type: 'counted-late', player: move.seat, name: move.action });
}

/** Whether going over to this ending would hide a question, or ask one whose answer has been on screen. */
function takesBackWhatWasShown(room: RoomState, ending: RoomState): boolean {
  const reopens = ending.question !== null && ending.question.id in room.ledger;
  return reopens || room.opened.some((source, index) => ending.opened[index] !== source);
}

function awardDifference(table: Table, { withMove, without }: Endings): void {
  for (const [contestant, rounds] of Object.entries(withMove.room.scores)) {
    for (const round of range(rounds.length).map((index) => index + 1)) {
      const points = withMove.roundScore(contestant, round) - without.roundScore(contestant, round);
      if (points !== 0) table.award(contestant, points, round);
    }
  }
}

/** The room goes on from the ending with the move. A prompt that both endings lead to keeps its step and its clock. */
function takeEnding(table: Table, endings: Endings): void {
  const { room } = table;
  const ending = endings.withMove.room;
  const keepsPrompt = isSameTurn(ending, room);
  // The audience's answers count by these times, and it has seen what the screens showed.
  const asShown = (question: AskedQuestion): AskedQuestion => {
    const { openedAt, closedAt } = [room.question, room.last].find((one) => one?.id === question.id) ?? question;
    return { ...question, openedAt, closedAt: closedAt ?? question.closedAt };
  };
  const [question, closed] = [ending.question && asShown(ending.question), ending.filed.map(asShown)];
  const { status, game, round, finalists, speakers, freshVerdicts, opened, worth, errand } = ending;
  Object.assign(room, { status, game, round, finalists, speakers, freshVerdicts, opened, worth, errand, question });
  for (const one of closed) fileQuestion(table, one);
  room.last = closed.at(-1) ?? room.last;
  awardDifference(table, endings);
  if (keepsPrompt) return;

  room.step = Math.max(room.step, ending.step) + 1;
  room.prompt = ending.prompt && { ...ending.prompt, id: room.step };
  room.roundDeadline = ending.roundDeadline;
  if (!room.prompt) table.resume();
  const told = room.events.at(-1)?.n ?? 0;
  for (const { n, at: _at, ...event } of ending.events) if (n > told) table.announce(event);
}

function refuseOvertaken(): never {
  return refuse('stale_step', 'Your move was in time, but the game went on before it could be counted. Sorry.');
}

/** Play has gone on, so the move gets its points and its mark, and the turn stays. One that has neither is refused. */
function takePoints(table: Table, cut: CutOff, endings: Endings, seat: string): void {
  if (amendQuestion(table, cut, endings, seat)) return;
  // Outside a question, only a prompt that everybody replies to has points for each, and only if it was played out.
  const { prompt, question } = rewind(table, cut).room;
  const hasPoints = !question && prompt?.turn === null && cut.by !== 'interruption';
  if (!hasPoints || !isSameTurn(endings.withMove.room, endings.without.room)) refuseOvertaken();
  awardDifference(table, endings);
}

/** The question that an ending's prompt asked, or that it was a wager on. */
function questionOf({ room }: Table, cut: CutOff): AskedQuestion | undefined {
  return [room.question, ...room.filed].find((one) => one && one.id === (cut.question ?? one.id)) ?? undefined;
}

/** Gives the seat the verdict or the stake that its move came to. False if the move made no difference to those. */
function amendQuestion(table: Table, cut: CutOff, endings: Endings, seat: string): boolean {
  const marked = questionOf(endings.withMove, cut);
  const question = marked && findQuestion(table, marked.id);
  if (!question || question.source !== marked.source) return false;
  const contestant = rewind(table, cut).repliesFor(seat);
  const markIn = (one?: AskedQuestion): [Result | undefined, Stake | undefined] => [
    one?.results.find((result) => result.seat === seat),
    one?.stakes[contestant],
  ];
  const [result, stake] = markIn(marked);
  const [silence, usualStake] = markIn(questionOf(endings.without, cut));
  if (JSON.stringify([result ?? silence, stake]) === JSON.stringify([silence, usualStake])) return false;

  const isOpen = question === table.room.question;
  const [present] = markIn(question);
  // A seat has one verdict on a question. It may be being asked again, or a late move of its own may have given it one.
  const hasAnother = isOpen ? table.prompt.asked.includes(seat) : cut.by === 'interruption' && present?.response;
  if (result && hasAnother) refuseOvertaken();
  // The host's word on the seat's silence stands.
  const amended = present?.ruled ? present : (result ?? present);
  const results = question.results.map((one) => (one === present && amended) || one);
  if (amended && !present) results.push(amended);
  const stakes = { ...question.stakes, ...(stake && { [contestant]: stake }) };
  setResults(table, question, results, { stake: marked.stake, stakes });
  question.value = marked.value;
  if (!isOpen) fileQuestion(table, question);
  // Its results are on screen, so a question cannot stay open once one of them is right.
  else if (result?.verdict === 'right' && amended === result) putTurnRight(table, question, result);
  return true;
}
