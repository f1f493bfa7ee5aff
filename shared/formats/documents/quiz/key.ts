// An answer key is read as numbered items like any others. This finds them, and gives each question its entry.
import { share } from '../../../core/lists.ts';
import type { Message } from '../../../messages/message.ts';
import { meanLength } from '../../common/rows.ts';
import { type Item, isAsking, isListed, isQuestion } from './item.ts';
import type { Line } from './lines.ts';
import { paired, runsOf, startsPart } from './pairing.ts';
import { tailOf } from './tails.ts';
import { asks, LETTER } from './vocabulary.ts';

const NAMES_CHOICE = new RegExp(`^\\(?${LETTER}(?:$|[.):,]| [-–—(])`, 'iu');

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

const startOf = ({ first }: Item): string => first.text.split(/[?？]/, 1)[0]?.slice(0, 30) ?? '';

function isKey(run: Item[], open: Item[], asked: Set<string>, isNamed: boolean): boolean {
  const lengthOf = (items: Item[]): number => meanLength(items.map(({ first }) => first.text));
  if (open.length === 0 || share(run, ({ choices }) => choices.length > 1) > 0.5) return false;
  // "Acids and Solutions" is no key if what is under it has not been asked before.
  const isNew = (item: Item): unknown =>
    (isAsking(item) || (item.first.text && item.fields.answer)) && !asked.has(startOf(item));
  if (isNamed) return share(run, entryText) > 0.5 && share(run, isNew) <= 0.5;
  if (share(run, (item) => !item.body.some(({ text }) => text) || NAMES_CHOICE.test(item.first.text)) > 0.7)
    return true;
  return (
    run.length === open.length &&
    !run.some(isQuestion) &&
    lengthOf(run) < 0.6 * lengthOf(open) &&
    share(open, isQuestion) > 0.5
  );
}

function giveAnswers(items: Item[], entries: Item[], guesses: Set<Message>): void {
  for (const [question, entry] of paired(items, entries, guesses)) {
    if (!question || !entry) continue;
    question.fields = { ...entry.fields, answer: entryText(entry), ...question.fields };
    const after = [...entry.body.slice(ownLines(entry.body).length), ...entry.after];
    if (after.length > 0) question.after = after;
  }
}

/** The items that are no key, with the answers that a key gives them. Each round may have a key of its own. */
export function withKeys(items: Item[], guesses: Set<Message>): Item[] {
  const questions: Item[] = [];
  let [since, open, entries]: [Item[], Item[], Item[]] = [[], [], []];
  /** How each question so far starts. */
  const asked = new Set<string>();
  let isNamed = false;
  for (const run of runsOf(items, startsPart)) {
    const isSpent = entries.length >= open.length;
    isNamed = run.some(({ startsKey }) => startsKey) || (isNamed && !isSpent);
    const listed = run.filter(isListed);
    if (listed.length > 0 && isKey(listed, open, asked, isNamed)) {
      for (const entry of listed) entries.push(entry);
      continue;
    }
    if (entries.length > 0 && listed.length > 0) {
      giveAnswers(since, entries, guesses);
      [since, open, entries, isNamed] = [[], [], [], false];
    }
    for (const item of run) {
      questions.push(item);
      asked.add(startOf(item));
      if (entries.length === 0) since.push(item);
      if (entries.length === 0 && !item.fields.answer && (isListed(item) || isQuestion(item))) open.push(item);
    }
  }
  if (entries.length > 0) giveAnswers(since, entries, guesses);
  return questions;
}
