// Finds an item's question and answer, with choices or without.
import words from '../../../messages/en/server/formats/documents.ts';
import { tidy } from '../../common/clean.ts';
import { answersAmong } from '../../common/kinds.ts';
import { excerpt } from '../../common/rows.ts';
import { UNREADABLE } from '../sources/blocks.ts';
import type { Item } from './item.ts';
import type { Line } from './lines.ts';
import { type Mark, markedAmong, namedBy, type Signs, withoutTick } from './right-choice.ts';
import { mayBeAnswer, tailOf } from './tails.ts';
import { inTheQuestion, noteOf, type Typed, typed } from './typed.ts';
import { asks } from './vocabulary.ts';

export interface Found extends Typed {
  /**
   * How its answer was told: `named` by a label, a key or a tick, `shown` by a star or by emphasis, or only `placed`
   * after the question. The last two may be chance.
   */
  way?: 'named' | 'shown' | 'placed' | undefined;
}

/** What holds for the whole of a document. */
export interface Style {
  /** What a key that is a number calls the first choice. */
  firstNumber: number;
  /** A key that is a number names a choice, though the choices have no numbers. */
  numbersName: boolean;
  marks: Mark[];
}

/** What may stand between a question's number and its words: its prize, or what kind it is. */
const CAPTION =
  /^[$£€₹][\d,]+(?: million)?(?: \(.*\))?[^\p{L}\d]*$|^(?:multiple choice|true\/false|short answer)(?: \(.*\))?$/iu;
/** The blank before a statement, and the marks that a question is worth. */
const FOR_THE_PAPER = /^_+ (?=\p{Lu})| ?[([]\d+ ?(?:marks?|points?|pts?)[)\]]$/gu;
const MOST_CHOICES = 26;
const MOST_BARE_CHOICES = 8;
/** A line this long with no full stop was broken to fit a window. */
const WRAPPED_LENGTH = 55;
/** A key in the brackets that a paper leaves for it: at an end of the question, or anywhere in Chinese. */
const KEY_IN_QUESTION = /(?<=^|\p{Script=Han} ?|(?=.{3,9}$).)[（(] ?([A-H]{1,5}) ?[)）](?!\.$)/u;

/** Lines as one text. Above choices they run on, unless they are a listing or stand apart. */
function textOf(lines: Line[], runsOn: boolean): string {
  const written = lines.filter(({ text }, at) => text && !(at === 0 && lines.length > 1 && CAPTION.test(text)));
  const parts = written.map(({ text, isCode, gap, role }, at) => {
    const standsApart = !runsOn || role !== 'plain' || gap || isCode || written[at - 1]?.isCode || /[;{}]$/.test(text);
    return (at === 0 ? '' : standsApart ? '\n' : ' ') + (isCode ? text : tidy(text));
  });
  return parts.join('').replace(FOR_THE_PAPER, '');
}

function signsOf([first]: Line[], firstNumber: number): Signs {
  if (first?.role === 'letter') return { kind: 'letter', firstNumber };
  return first?.place === undefined ? { kind: 'none', firstNumber } : { kind: 'number', firstNumber: first.place };
}

function byKey(text: string, lines: Line[], answer: string, { firstNumber }: Style): Found {
  const [key = '', ...more] = answer.split('\n');
  const choices = lines.map((line) => withoutTick(line.text));
  const { places, rest } = namedBy(withoutTick(key.trim()), choices, signsOf(lines, firstNumber));
  if (places.length === 0)
    return { text, choices, fault: (found) => words.notAChoice({ ...found, answer: excerpt(key) }) };
  return { ...among(text, choices, places), note: noteOf(rest, more.join('\n')), way: 'named' };
}

function among(text: string, choices: string[], places: number[]): Found {
  const right = places.map((place) => choices[place] ?? '');
  return { text, ...answersAmong({ text, choices, right, named: undefined }) };
}

function withChoices(question: Line[], written: Line[], answer: string | undefined, style: Style): Found {
  const text = textOf(question, true);
  if (written.length > MOST_CHOICES) return { text, fault: words.tooManyChoices };
  const lines = written
    .toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0))
    .map((line) => ({ ...line, text: line.text.includes('\n') ? line.text.trim() : tidy(line.text) }));
  const start = lines[0]?.place === 0 ? 0 : 1;
  if (lines.some(({ place }, at) => place !== undefined && place !== start + at))
    return { text, fault: words.outOfOrder };
  if (lines.some((line) => !line.text && line.images.length > 0)) return { text, fault: words.pictureChoices };
  if (answer) return byKey(text, lines, answer, style);
  const marked = markedAmong(lines, style.marks);
  if (marked) return { ...among(text, marked.choices, marked.places), way: marked.isTick ? 'named' : 'shown' };
  const [, key] = KEY_IN_QUESTION.exec(text) ?? [];
  if (key) return asShown(byKey(text.replace(KEY_IN_QUESTION, '( )'), lines, key, style));
  return { text, choices: lines.map((line) => line.text), fault: words.unmarked };
}

const asShown = (found: Found): Found => ({ ...found, way: found.way && 'shown' });

/** The lines that are an item's choices, if it has any. */
export const choicesOf = ({ body, choices }: Item): Line[] => (choices.length > 1 ? choices : cutBody(body)[1]);

/** A line that is only a letter or a number, above the choices or below them, is their key. */
export function bareKeyOf(item: Item): { key: string; choices: Line[] } | undefined {
  const { choices, after } = item;
  const lines = [...choicesOf(item), ...after.slice(0, 1)];
  const keysAre = (pattern: RegExp): Line[] =>
    lines.filter(({ role, whole }) => role === 'plain' && pattern.test(whole));
  const letters = keysAre(/^[A-F]$/);
  const [key, other] = letters.length > 0 ? letters : keysAre(choices.length > 1 ? /^\d$/ : /^\d+$/);
  if (!key || other || key.whole.length > 1) return undefined;
  const at = lines.indexOf(key);
  const offered = at === 0 ? lines.slice(1) : lines.slice(0, at);
  const isAtEnd = letters.length > 0 || (at === lines.length - 1 && offered.length > 2);
  return isAtEnd && offered.length > 1 ? { key: key.whole, choices: offered } : undefined;
}

/** The question itself, which ends where it last asks, and the lines below it. */
function cutBody(body: Line[]): [question: Line[], rest: Line[]] {
  const written = body.filter(({ text }) => text);
  const last = written.findLastIndex(({ text, isCode }) => isCode || asks(text) || /[:：]$/.test(text));
  const question = written.slice(0, Math.max(last, 0) + 1);
  const rest: Line[] = [];
  for (const line of written.slice(question.length)) {
    const above = rest.at(-1);
    const isWrapped = above && !line.gap && above.text.length > WRAPPED_LENGTH && /^\p{Ll}/u.test(line.text);
    if (isWrapped) above.text += ` ${line.text}`;
    else rest.push({ ...line });
  }
  return [question, rest];
}

function readItem(item: Item, style: Style): Found {
  const {
    body,
    choices,
    fields: { answer },
  } = item;
  const bare = answer || markedAmong(choicesOf(item), style.marks) ? undefined : bareKeyOf(item);
  if (bare) return asShown(withChoices(choices.length > 1 ? body : cutBody(body)[0], bare.choices, bare.key, style));
  if (choices.length > 1 && choices[0]?.role !== 'bullet') return withChoices(body, choices, answer, style);
  const lines = [...body, ...choices];
  const [question, rest] = cutBody(lines);
  // Lines with no letters may be clues or workings, and a number may be the answer to those.
  const mayBeNamed =
    !answer || !/^\d$/.test(answer) || style.numbersName || [...choices, ...rest].some(({ text }) => text === answer);
  if (mayBeNamed && choices.length > 1) {
    const found = withChoices(body, choices, answer, style);
    if (found.way || !answer || answer.length < 3) return found;
  } else if (mayBeNamed && rest.length > 1 && rest.length <= MOST_BARE_CHOICES) {
    const found = withChoices(question, rest, answer, style);
    if (found.way || (!answer && rest.length > 2)) return found;
  }
  if (answer) return { ...typed(textOf(lines, false), answer), way: 'named' };
  const inside = inTheQuestion(lines);
  if (inside) return inside;
  const text = textOf(question, false);
  const tail = question.some(({ isCode }) => isCode) ? undefined : tailOf(text);
  const [below, more] = rest;
  if (below && !more && !(tail && asks(text)) && mayBeAnswer(below.text))
    return { ...typed(text, below.text), way: 'placed' };
  return tail
    ? { ...typed(tail.question, [tail.answer, textOf(rest, true)].join('\n\n')), way: 'placed' }
    : { text: textOf(body, false) };
}

export function findAnswer(item: Item, style: Style): Found {
  if (item.isCut) return { text: item.first.text, fault: words.tooLong };
  const found = readItem(item, style);
  const isWhole = ![found.text, found.answer, ...(found.choices ?? [])].some((text) => text?.includes(UNREADABLE));
  return isWhole ? found : { ...found, text: found.text.replaceAll(UNREADABLE, '…'), fault: words.equation };
}
