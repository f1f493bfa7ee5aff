import { refuse } from '../../core/problem.ts';
import { judge, PLAINLY_RIGHT, PLAINLY_WRONG } from '../../judge/judge.ts';
import type { Question } from '../../questions/schema.ts';
import type { Speaker } from '../../room/play/game.ts';
import { currentQuestion, type Judged, ruledAs, rulingOn, sourceOf } from '../../room/play/questions.ts';
import type { Ask, Table } from '../../room/play/table.ts';
import type { AskedQuestion } from '../../room/state/state.ts';
import type { Answer } from './actions.ts';

export function judgeResponse(source: Question, { choices }: AskedQuestion, { text, choice }: Answer): Judged {
  if (text === undefined && choice === undefined) refuse('invalid_request', 'Send the answer as `text` or `choice`.');
  if (choices) {
    const chosen = choices.find((one) => one.letter === choice?.trim().toUpperCase() || one.text === text);
    if (!chosen) refuse('invalid_move', `Choose one of ${choices.map(({ letter }) => letter).join(', ')}.`);
    const right = chosen.text === source.answer || source.accept?.includes(chosen.text);
    return { response: chosen.text, verdict: right ? 'right' : 'wrong' };
  }
  if (text === undefined) refuse('invalid_move', 'This question has no choices. Type the answer.');
  const response = text.trim();
  if (response === '') refuse('invalid_move', 'The answer is empty. Type one, or pass.');
  const { right, reason, near } = judge(source, response);
  const plain = reason === PLAINLY_RIGHT || reason === PLAINLY_WRONG;
  return { response, verdict: right ? 'right' : 'wrong', ...(!plain && { reason }), ...(near && { near }) };
}

function answer(table: Table, move: Answer, by: Speaker): Judged {
  const question = currentQuestion(table);
  const judged = (): Judged => judgeResponse(sourceOf(table, question), question, move);
  // A choice needs no judge, and a bot should not keep the host busy.
  if (table.rules.judging !== 'host' || question.choices || table.seat(by.seat)?.bot) return judged();
  if (move.text === undefined && move.choice === undefined) return { ...pass(), pending: true };
  const typed = judged();
  const ruling = rulingOn(table.room, question.id, typed.response);
  return ruling === undefined ? { ...typed, pending: true } : ruledAs(ruling, typed.response);
}

/** Who is asked an open question: the contestant whose turn it is, or under "everyone" every seat. */
export function answerers({ rules }: Table, turn: string | null): Pick<Ask, 'turn' | 'allMembers'> {
  return rules.answering === 'everyone' ? { turn: null, allMembers: true } : { turn };
}

function pass(): Judged {
  return { response: null, verdict: 'pass' };
}

/** The moves of any phase in which a question is open. */
export const answerMoves = { answer, pass };
