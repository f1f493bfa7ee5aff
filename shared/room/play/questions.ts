import { at } from '../../core/lists.ts';
import type { Question } from '../../questions/schema.ts';
import type { AskedQuestion, Result, RoomState } from '../state/state.ts';
import type { Speaker } from './game.ts';
import type { Table } from './table.ts';

// The room keeps the open question, rather than each game, because it scores, files and reports them all alike.

/** A sealed answer. It is judged as it comes in, and the verdict stays secret until the prompt is settled. */
export type Judged = Pick<Result, 'response' | 'verdict' | 'reason' | 'near' | 'ruled'> & {
  /** The verdict is only the judge's advice, until the host rules. */
  pending?: true;
};

export type NewQuestion = Omit<AskedQuestion, 'id' | 'round' | 'openedAt' | 'results'>;

/** To the audience, which does not wager. */
const FINAL_WORTH = 1000;

export function sourceOf(table: Table, question: { source: number }): Question {
  return at(table.bank.pack.questions, question.source);
}

export function currentQuestion({ room }: Table): AskedQuestion {
  if (!room.question) throw new Error('No question is open.');
  return room.question;
}

export function openQuestion(table: Table, question: NewQuestion): void {
  const { room } = table;
  if (!table.rules.penalties) {
    for (const stake of [question.stake, ...Object.values(question.stakes)]) if (!stake.wagered) stake.loss = 0;
  }
  // Steps never repeat, even after an undo, and they say nothing about the pack.
  room.question = { id: `q${room.step}`, round: room.round, openedAt: table.now, results: [], ...question };
  room.opened.push(question.source);
  table.announce({ type: 'question-opened' });
}

/** The open prompt's replies that are answers. */
export function sealedAnswers(table: Table): (Speaker & { value: Judged })[] {
  return table.replies.filter((reply): reply is Speaker & { value: Judged } =>
    Boolean((reply.value as Judged | null)?.verdict),
  );
}

/** Two answers are equal when their keys are. Punctuation can matter, as in 3.5 and 35. */
export function answerKey(response: string): string {
  return response.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The host's verdict on this response, if there is one. */
export function rulingOn({ rulings }: RoomState, question: string, response: string | null): boolean | undefined {
  if (response === null) return undefined;
  return rulings.findLast((ruling) => ruling.question === question && ruling.key === answerKey(response))?.right;
}

export function ruledAs(right: boolean, response: string | null): Judged {
  return { response, verdict: right ? 'right' : 'wrong', ruled: true };
}

/** The open question, or a closed one of this game, by its id. */
export function findQuestion(table: Table, id: string): AskedQuestion | undefined {
  const { question: open, last, ledger } = table.room;
  const isIt = (question: AskedQuestion | null): boolean => question?.id === id;
  const stored = (): AskedQuestion[] => (Object.hasOwn(ledger, id) ? table.lookUp('filed', ledger[id] as number) : []);
  return [open, last].find(isIt) ?? stored().find(isIt);
}

/** Stores a closed question with this version, for the report. */
export function fileQuestion({ room }: Table, question: AskedQuestion): void {
  room.filed.push(question);
  room.ledger[question.id] = room.version;
}

/** What a right answer from the audience gains. A Daily Double's stake is its picker's alone. */
export function worthOf({ value, dailyDouble, stake }: AskedQuestion): number {
  return dailyDouble ? stake.gain : (value ?? FINAL_WORTH);
}

/** Shows the answer, and files the question. */
export function closeQuestion(table: Table): void {
  const { room, rules } = table;
  const question = currentQuestion(table);
  question.closedAt = table.now;
  room.question = null;
  room.last = question;
  fileQuestion(table, question);
  if (rules.playAlongSeconds > 0) room.worth[question.id] = worthOf(question);
  const spoke = [question.picker ?? [], rules.answering === 'everyone' ? [] : question.results].flat();
  for (const contestant of new Set(spoke.map((one) => one.contestant))) table.changeSpeaker(contestant);
  table.announce({ type: 'question-closed' });
}
