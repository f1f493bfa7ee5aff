import words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';

/** A question as it is being typed, with a key that follows it through edits, moves and undo. */
export type Item = Question & { key: number };
export type Sheet = Omit<Pack, 'questions'> & { items: Item[] };

let lastKey = 0;

export function itemOf(question: Question): Item {
  return { ...question, key: ++lastKey };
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

/** The item's question, without the stray spaces and empty lines that typing leaves. */
export const questionOf: (item: Item) => Question = once(({ key: _key, ...typed }) => ({
  ...typed,
  text: typed.text.trim(),
  answer: typed.answer.trim(),
  category: typed.category?.trim() || undefined,
  note: typed.note?.trim() || undefined,
  accept: filled(typed.accept),
  decoys: filled(typed.decoys),
  choices: filled(typed.choices),
}));

export function packOf({ items, title, ...rest }: Sheet): Pack {
  return { ...rest, title: title.trim() || words.untitled(), questions: items.map(questionOf) };
}

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

const searchTextOf = once(({ text, answer, category, note, accept = [], decoys = [], choices = [] }) =>
  fold([text, answer, category, note, ...accept, ...decoys, ...choices].join(' ')),
);

export function matching(items: Item[], search: string): Item[] {
  const terms = fold(search).split(/\s+/).filter(Boolean);
  return terms.length === 0 ? items : items.filter((item) => terms.every((term) => searchTextOf(item).includes(term)));
}
