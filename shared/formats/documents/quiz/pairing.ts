// Which entry of a key belongs to which question.
import { groupBy, share } from '../../../core/lists.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import type { Message } from '../../../messages/message.ts';
import { folded } from '../../common/rows.ts';
import { type Item, isListed, isQuestion } from './item.ts';
import { PART } from './vocabulary.ts';

const OUT_OF_STEP = words.keyOutOfStep();

type Pair = [question: Item | undefined, entry: Item | undefined];

/** Numbers start again at 1, and a board's values at 100. */
function startsAgain({ first: { place } }: Item, above: Item | undefined): boolean {
  return (place === 1 || place === 100) && place <= (above?.first.place ?? 0);
}

/** It has a heading or a numbering of its own. */
export const startsPart = (item: Item, above: Item | undefined): boolean =>
  item.title !== above?.title || startsAgain(item, above);

export function runsOf(items: Item[], isNew: (item: Item, above: Item | undefined) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || isNew(item, items[at - 1])) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** Each item by its round and its number, where no other has both. */
function byNumber(items: Item[]): { rounds: number; found: Map<string, Item | undefined> } {
  const rounds = runsOf(items, startsAgain);
  const named = rounds.flatMap((round, at) => round.map((item) => ({ item, name: `${at} ${item.first.place}` })));
  const groups = groupBy(
    named.filter(({ item }) => item.first.place !== undefined),
    ({ name }) => name,
  );
  const found = new Map([...groups].map(([name, [one, other]]) => [name, other ? undefined : one?.item]));
  return { rounds: rounds.length, found };
}

/** What a key may be for. Instructions and contents are numbered too, and it may leave out what is answered already. */
function listsOf(items: Item[]): Item[][] {
  const listed = items.filter(isListed);
  const asking = runsOf(listed, startsPart).filter((part) => share(part, isQuestion) > 0.5);
  const lists = [listed, asking.flat(), listed.filter(({ fields }) => !fields.answer)];
  return listed.length * 2 > items.filter(isQuestion).length ? lists : [items.filter(isQuestion), ...lists];
}

/** In order if there are as many of each, and otherwise by their numbers. */
function inOnePart(items: Item[], written: Item[], guesses: Set<Message>): Pair[] {
  // A key in columns is not written in order.
  const placeOf = ({ first }: Item): number => first.place ?? Number.MAX_SAFE_INTEGER;
  const entries = runsOf(written, startsAgain).flatMap((round) =>
    round.toSorted((one, other) => placeOf(one) - placeOf(other)),
  );
  const lists = listsOf(items);
  const agrees = ({ first: { place } }: Item, at: number): boolean =>
    place === undefined || [place, undefined].includes(entries[at]?.first.place);
  const asLong = lists.filter(({ length }) => length === entries.length);
  const agreed = asLong.find((list) => list.every(agrees));
  const whole = agreed ?? asLong.find((list) => list === lists[0]);
  if (whole && !agreed) guesses.add(OUT_OF_STEP);
  if (whole) return whole.map((item, at) => [item, entries[at]]);
  const key = byNumber(entries);
  const questions = lists.map(byNumber).find(({ rounds, found }) => rounds === key.rounds && found.size > 0);
  return [...key.found].map(([name, entry]) => [questions?.found.get(name), entry]);
}

/** "Round 2" is the same part as "Round 2: Science". */
function partOf({ title }: Item): string {
  const name = folded(title?.text.slice(0, 100) ?? '');
  return PART.test(name) ? (/^\S+ \w+/.exec(name)?.[0] ?? name) : name.replace(/\W+$/, '');
}

/** A key that repeats the questions' headings is matched under each of them. */
export function paired(items: Item[], entries: Item[], guesses: Set<Message>): Pair[] {
  const [parts, keys] = [groupBy(items, partOf), groupBy(entries, partOf)];
  const isOwnHeading = entries[0]?.title !== items.at(-1)?.title;
  if (!isOwnHeading || ![...keys.keys()].some((name) => name && parts.has(name)))
    return inOnePart(items, entries, guesses);
  const pairs = [...keys].flatMap(([name, key]) => inOnePart(parts.get(name) ?? [], key, guesses));
  const [questions, others] = [
    items.filter((item) => !keys.has(partOf(item))),
    entries.filter((entry) => !parts.has(partOf(entry))),
  ];
  return questions.filter(isListed).length === others.length
    ? [...pairs, ...inOnePart(questions, others, guesses)]
    : pairs;
}
