// An answer key is read as numbered items like any others. This finds them, and gives each question its entry.
import { groupBy, share } from '../../../core/lists.ts';
import { meanLength } from '../../common/rows.ts';
import { type Item, isAsking, isMarked } from './item.ts';
import type { Line } from './lines.ts';
import { tailOf } from './tails.ts';
import { asks, LETTER } from './vocabulary.ts';

const NAMES_CHOICE = new RegExp(`^\\(?${LETTER}(?:$|[.):,]| [-–—(])`, 'iu');

const isListed = (item: Item): boolean => isMarked(item) || item.first.role === 'bullet';
const isQuestion = (item: Item): boolean => item.choices.length > 1 || isAsking(item);
const startsAgain = (item: Item, above: Item | undefined): boolean =>
  (item.first.place ?? 2) <= (above?.first.place ?? 0) && (item.first.place === 1 || item.first.place === 100);

function runsOf(items: Item[], isNew: (item: Item, above: Item | undefined) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || isNew(item, items[at - 1])) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** An entry's lines as far as the first gap after it has begun. */
function ownLines(body: Line[]): Line[] {
  const end = body.findIndex(({ gap }, at) => gap && at > 0 && body[at - 1]?.text && !asks(body[at - 1]?.text ?? ''));
  return end < 0 ? body : body.slice(0, end);
}

/** What an entry says. It may repeat the question first. */
function entryText({ fields, body, choices }: Item): string {
  // In a table, the cells after the answer explain it, or give its marks.
  const cells = ownLines(body).flatMap(({ text }) => text.split(/(?<!^\S{1,3}[.)])\t+/, 9));
  const [first = '', ...rest] = cells.filter(Boolean).filter((cell, at) => at === 0 || !/^\d+$/.test(cell));
  const lines =
    NAMES_CHOICE.test(first) || !/[?？]/.test(first) ? [first, ...rest] : [tailOf(first)?.answer ?? '', ...rest];
  return fields.answer ?? [...lines, ...choices.map(({ whole }) => whole)].join('\n').trim();
}

function isKey(run: Item[], open: Item[], isNamed: boolean): boolean {
  const lengthOf = (items: Item[]): number => meanLength(items.map(({ first }) => first.text));
  if (open.length === 0 || share(run, ({ choices }) => choices.length > 1) > 0.5) return false;
  if (isNamed) return share(run, entryText) > 0.5;
  if (share(run, (item) => !item.body.some(({ text }) => text) || NAMES_CHOICE.test(item.first.text)) > 0.7)
    return true;
  return (
    run.length === open.length &&
    !run.some(isQuestion) &&
    lengthOf(run) < 0.6 * lengthOf(open) &&
    share(open, isQuestion) > 0.5
  );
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

/** In order if there are as many of each, and otherwise by their numbers. Nothing is paired on a guess. */
function paired(items: Item[], written: Item[]): [question: Item | undefined, entry: Item | undefined][] {
  // A key in columns is not written in order.
  const entries = runsOf(written, startsAgain).flatMap((round) =>
    round.toSorted((one, other) => (one.first.place ?? Infinity) - (other.first.place ?? Infinity) || 0),
  );
  // Instructions and contents may be numbered too, and a key may leave out the questions that have their answers already.
  const rounds = runsOf(items.filter(isListed), startsAgain);
  const lists = [
    rounds.flat(),
    rounds.filter((round) => share(round, isQuestion) > 0.5).flat(),
    items.filter(isQuestion),
    items.filter(({ fields }) => !fields.answer),
  ];
  const agrees = ({ first: { place } }: Item, at: number): boolean =>
    [place, undefined].includes(entries[at]?.first.place) || place === undefined;
  const whole = lists.find((list) => list.length === entries.length && list.every(agrees));
  if (whole) return whole.map((item, at) => [item, entries[at]]);
  const key = byNumber(entries);
  const questions = lists.map(byNumber).find(({ rounds, found }) => rounds === key.rounds && found.size > 0);
  return [...key.found].map(([name, entry]) => [questions?.found.get(name), entry]);
}

function giveAnswers(items: Item[], entries: Item[]): void {
  for (const [question, entry] of paired(items, entries)) {
    if (!question || !entry) continue;
    question.fields = { ...entry.fields, answer: entryText(entry), ...question.fields };
    const after = [...entry.body.slice(ownLines(entry.body).length), ...entry.after];
    if (after.length > 0) question.after = after;
  }
}

/** The items that are no key, with the answers that a key gives them. Each round may have a key of its own. */
export function withKeys(items: Item[]): Item[] {
  const questions: Item[] = [];
  let [since, open, entries]: [Item[], Item[], Item[]] = [[], [], []];
  let isNamed = false;
  for (const run of runsOf(items, (item, above) => item.title !== above?.title || startsAgain(item, above))) {
    const isSpent = entries.length >= open.length;
    isNamed = run.some(({ startsKey }) => startsKey) || (isNamed && !isSpent);
    const listed = run.filter(isListed);
    if (listed.length > 0 && isKey(listed, open, isNamed)) {
      for (const entry of listed) entries.push(entry);
      continue;
    }
    if (entries.length > 0 && listed.length > 0) {
      giveAnswers(since, entries);
      [since, open, entries, isNamed] = [[], [], [], false];
    }
    for (const item of run) {
      questions.push(item);
      if (entries.length === 0) since.push(item);
      if (entries.length === 0 && !item.fields.answer && (isListed(item) || isQuestion(item))) open.push(item);
    }
  }
  if (entries.length > 0) giveAnswers(since, entries);
  return questions;
}
