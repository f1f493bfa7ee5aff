import { withoutAccents } from '../../shared/core/without-accents.ts';
import words from '../../shared/messages/en/site/editor.ts';
import { answerFrom } from '../../shared/questions/kinds/in-words.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { formOf, KIND_FIELDS, type KindField } from './kinds.ts';

/** All that has been written for a question, for whichever kind. A made answer is no part of it, so it cannot go stale. */
type Written = Question & { wording?: string | undefined };

/** A question as a draft keeps it. `aside` has what was written for another kind, in case its author switches back. */
export type Drafted = Question & { aside?: Partial<Pick<Written, KindField>> };

/** A question as it is being typed, with a key that follows it through edits, moves and undo. */
export type Item = Omit<Written, 'answers'> & {
  key: number;
  /** Which choices are right, by place, since two choices may have the same text while one is being typed. */
  ticks?: boolean[] | undefined;
};
export type Sheet = Omit<Pack, 'questions'> & { items: Item[] };

/** One choice, as the form shows it. */
export interface Row {
  text: string;
  ticked: boolean;
}

/** How many empty rows a question with no choices starts with. */
const FIRST_ROWS = 3;

let lastKey = 0;

/** The answer that a question's choices make, if its kind makes one. */
export function madeAnswer(question: Question): string | undefined {
  const right = formOf(question).rightChoices?.(question);
  return right && answerFrom(right);
}

export function itemOf({ aside, ...question }: Drafted): Item {
  const made = madeAnswer(question);
  const worded = made !== undefined && { answer: '', wording: question.answer === made ? undefined : question.answer };
  const { answers, ...written } = { ...question, ...worded, ...aside };
  const ticks = answers && written.choices?.map((choice) => answers.includes(choice));
  return { ...written, ticks, key: ++lastKey };
}

export function sheetOf({ questions, ...rest }: Pack): Sheet {
  return { ...rest, items: questions.map(itemOf) };
}

/** Remembers the result for each item. An edit replaces only the item edited, so the other results are reused. */
function once<Result>(work: (item: Item) => Result): (item: Item) => Result {
  const results = new WeakMap<Item, Result>();
  return (item) => {
    if (!results.has(item)) results.set(item, work(item));
    return results.get(item) as Result;
  };
}

function filled(lines: string[] | undefined): string[] | undefined {
  const kept = lines?.map((line) => line.trim()).filter(Boolean);
  return kept?.length ? kept : undefined;
}

/** Without the stray spaces and empty lines that typing leaves. */
function tidied({ key: _key, ticks, ...typed }: Item): Written {
  return {
    ...typed,
    text: typed.text.trim(),
    answer: typed.answer.trim(),
    wording: typed.wording?.trim() || undefined,
    category: typed.category?.trim() || undefined,
    note: typed.note?.trim() || undefined,
    accept: filled(typed.accept),
    decoys: filled(typed.decoys),
    choices: filled(typed.choices),
    answers: filled(typed.choices?.filter((_, place) => ticks?.[place])),
  };
}

/** The item's question, with what its kind does not use set aside. */
export const questionOf: (item: Item) => Drafted = once((item) => {
  const written = tidied(item);
  const unused: string[] = KIND_FIELDS.filter((field) => !formOf(item).fields.includes(field));
  const given = Object.entries(written).filter(([, value]) => value !== undefined && value !== '');
  const aside = given.filter(([field]) => unused.includes(field));
  const used = Object.fromEntries(given.filter(([field]) => !unused.includes(field)));
  const { wording, ...question }: Written = { text: '', answer: '', ...used };
  return {
    ...question,
    answer: wording ?? madeAnswer(question) ?? question.answer,
    ...(aside.length > 0 && { aside: Object.fromEntries(aside) }),
  };
});

export function rowsOf({ choices, ticks }: Item): Row[] {
  const texts = choices?.length ? choices : Array<string>(FIRST_ROWS).fill('');
  return texts.map((text, place) => ({ text, ticked: ticks?.[place] ?? false }));
}

export function withRows(rows: Row[]): Partial<Item> {
  const ticks = rows.map(({ ticked }) => ticked);
  return { choices: rows.map(({ text }) => text), ticks: ticks.includes(true) ? ticks : undefined };
}

/** Choices that were typed as lines of one field. The answer and the ticks follow a choice that is reworded or moved. */
export function withLines(item: Item, choices: string[]): Partial<Item> {
  const before = (item.choices ?? []).map((choice) => choice.trim());
  const after = choices.map((choice) => choice.trim());
  const wasAt = after.map((choice, place) => {
    const isReworded = after.length === before.length && !after.includes(before[place] ?? '');
    return isReworded ? place : before.indexOf(choice);
  });
  const answer = item.answer.trim();
  const reworded = answer && !after.includes(answer) && after[wasAt.findIndex((place) => before[place] === answer)];
  const { ticks } = item;
  return { choices, answer: reworded || item.answer, ticks: ticks && wasAt.map((place) => ticks[place] ?? false) };
}

/** Another kind. The answer of a multiple-choice question becomes the first of several. */
export function withKind(item: Item, kind: Item['kind']): Partial<Item> {
  const answer = item.answer.trim();
  const startsTicks = !item.ticks && answer !== '' && formOf({ kind }).fields.includes('answers');
  return { kind, ticks: startsTicks ? item.choices?.map((choice) => choice.trim() === answer) : item.ticks };
}

export function packOf({ items, title, ...rest }: Sheet): Pack {
  return { ...rest, title: title.trim() || words.untitled(), questions: items.map(questionOf) };
}

const searchTextOf = once((item) => {
  const question = questionOf(item);
  const { text, answer, category, note, accept = [], decoys = [], choices = [] } = question;
  return withoutAccents([text, answer, category, note, ...accept, ...decoys, ...choices].join(' '));
});

export function matching(items: Item[], search: string): Item[] {
  const terms = withoutAccents(search).split(/\s+/).filter(Boolean);
  return terms.length === 0 ? items : items.filter((item) => terms.every((term) => searchTextOf(item).includes(term)));
}
