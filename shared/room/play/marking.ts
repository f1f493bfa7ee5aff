import type { Choice, Figure, Given, Markable, Posed, Ruled } from '../../questions/kinds/kind.ts';
import { kindOf } from '../../questions/kinds/list.ts';
import type { Question } from '../../questions/schema.ts';
import type { Judged, Result } from '../state/state.ts';
import { sourceOf } from './questions.ts';
import type { Asked, Table } from './table.ts';

// The room's questions, handed to their kinds.

type Setting = Pick<Table, 'bank' | 'rules'>;

function keyOf(setting: Setting, question: Asked): Markable {
  return { ...sourceOf(setting, question), language: setting.bank.pack.language, spelling: setting.rules.spelling };
}

function posed(setting: Setting, question: Asked): Posed {
  return { key: keyOf(setting, question), choices: question.choices };
}

function verdictOf({ right, reason, near }: Ruled): Pick<Judged, 'verdict' | 'reason' | 'near'> {
  return { verdict: right ? 'right' : 'wrong', reason, near };
}

export function offeredChoices(
  { rules, random }: Pick<Table, 'rules' | 'random'>,
  question: Question,
): Choice[] | null {
  return kindOf(question).offer(question, { random, offerDecoys: rules.offerDecoys });
}

export function markReply(setting: Setting, question: Asked, given: Given): Judged & { response: string } {
  const { response, figure, ...ruled } = kindOf(sourceOf(setting, question)).mark(posed(setting, question), given);
  return { response, figure, ...verdictOf(ruled) };
}

/** Results that were given at once, where their kind marks them against each other. The host's verdicts stand. */
export function ranked(setting: Setting, question: Asked, results: Result[], rivals: Result[]): Result[] {
  const { rank } = kindOf(sourceOf(setting, question));
  if (!rank) return results;
  const all = rivals.flatMap(({ figure }) => figure ?? []);
  const key = keyOf(setting, question);
  return results.map((result) =>
    result.figure && !result.ruled ? { ...result, ...verdictOf(rank(key, result.figure, all)) } : result,
  );
}

export function unitOf(setting: Setting, question: Asked): string | undefined {
  return kindOf(sourceOf(setting, question)).unitOf?.(keyOf(setting, question));
}

export function solutionOf(setting: Setting, question: Asked): Figure | undefined {
  return kindOf(sourceOf(setting, question)).solution?.(posed(setting, question));
}

export function botsReply(table: Table, question: Asked, knows: boolean): Given | undefined {
  const { last, random } = table;
  const lastAnswer = last ? sourceOf(table, last).answer : undefined;
  return kindOf(sourceOf(table, question)).botReply(posed(table, question), { knows, random, lastAnswer });
}
