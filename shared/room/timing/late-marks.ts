import { isSame } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import words from '../../messages/en/server/room.ts';
import { putTurnRight } from '../play/prompt.ts';
import { closeQuestion, fileQuestion, findQuestion } from '../play/questions.ts';
import type { RoomTable } from '../play/room-table.ts';
import { setResults } from '../play/scoring.ts';
import type { AskedQuestion, CutOff, Result } from '../state/state.ts';
import type { Endings } from './endings.ts';

// Once play has gone on, a late move changes only its own part of its question: its seat's verdict, or its stake.
// Where answers are marked against each other, it may also take a rival's win.

export function refuseOvertaken(): never {
  return refuse('stale_step', words.overtaken());
}

/** The question that an ending's prompt asked, or that it was a wager on. */
function questionOf({ room }: RoomTable, cut: CutOff): AskedQuestion | undefined {
  return [room.question, ...room.filed].find((one) => one && one.id === (cut.question ?? one.id)) ?? undefined;
}

function resultOf(question: AskedQuestion | undefined, seat: string): Result | undefined {
  return question?.results.find((result) => result.seat === seat);
}

/** Whether the seat is being asked the question again in another way, as for a guess just for fun after a time-out. */
function hasSecondChance({ room }: RoomTable, cut: CutOff, question: AskedQuestion, seat: string): boolean {
  const isAsked = question === room.question && room.prompt?.asked.includes(seat) === true;
  return isAsked && cut.by !== 'interruption' && room.prompt?.phase !== cut.phase;
}

/** A seat has one verdict on a question, so a late answer gives way to any other that it has or will have. */
function hasOtherVerdict(table: RoomTable, cut: CutOff, question: AskedQuestion, seat: string): boolean {
  const wasPutAside = cut.by === 'interruption';
  if (question === table.room.question) {
    // The seat will still get a verdict if it is being asked now, or if the prompt is held for an earlier seat's
    // verdict and its own turn may follow.
    return table.prompt.asked.includes(seat) || (wasPutAside && table.prompt.lockedAt !== undefined);
  }
  const earlier = table.room.cutOffs.filter((one) => one.version < cut.version && one.question === cut.question);
  const movedEarlier = earlier.some(({ late }) => late.some((move) => move.seat === seat));
  return (wasPutAside || movedEarlier) && Boolean(resultOf(question, seat)?.response);
}

/**
 * The question's results, with this one in place of its seat's. If the host has ruled on that seat, the ruling stays.
 */
function resultsWith(results: Result[], result: Result): Result[] {
  if (!results.some(({ seat }) => seat === result.seat)) return [...results, result];
  return results.map((one) => (one.seat === result.seat && !one.ruled ? result : one));
}

/** The other seats' results that gave the same answer in both endings, and were marked differently. */
function displacedIn(marked: AskedQuestion, unmarked: AskedQuestion | undefined): Result[] {
  return marked.results.filter((result) => {
    const without = resultOf(unmarked, result.seat);
    return result.figure !== undefined && without?.response === result.response && !isSame(without, result);
  });
}

/** Gives the seat the verdict or the stake that its move came to. False if the move made no difference to those. */
export function amendQuestion(table: RoomTable, cut: CutOff, endings: Endings, seat: string): boolean {
  const [marked, unmarked] = [questionOf(endings.withMove, cut), questionOf(endings.without, cut)];
  const question = marked && findQuestion(table, marked.id);
  if (!question || question.source !== marked.source) return false;
  // Only what this move changed is taken, or an answer would undo a wager that was counted late before it.
  const changed = <Part>(partOf: (question: AskedQuestion) => Part): Part | undefined =>
    unmarked && isSame(partOf(marked), partOf(unmarked)) ? undefined : partOf(marked);
  const contestant = endings.start.repliesFor(seat);
  const result = changed((one) => resultOf(one, seat));
  const wager = changed((one) => one.stakes[contestant]);
  if (!result && !wager) return false;

  const endsSecondChance = result && hasSecondChance(table, cut, question, seat);
  if (result && !endsSecondChance && hasOtherVerdict(table, cut, question, seat)) refuseOvertaken();
  question.value = changed((one) => one.value) ?? question.value;
  const changes = result ? [result, ...displacedIn(marked, unmarked)] : [];
  setResults(table, question, changes.reduce(resultsWith, question.results), {
    stake: changed((one) => one.stake) ?? question.stake,
    stakes: { ...question.stakes, ...(wager && { [contestant]: wager }) },
  });
  if (question !== table.room.question) fileQuestion(table, question);
  else if (endsSecondChance) {
    closeQuestion(table);
    putTurnRight(table, question, result);
  } else if (result?.verdict === 'right' && !resultOf(question, seat)?.ruled) {
    // An open question's results are shown, so a right one gives the answer away, and the question must close.
    putTurnRight(table, question, result);
  }
  return true;
}
