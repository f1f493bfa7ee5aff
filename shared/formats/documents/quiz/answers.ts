// Finds a question's right answer: where it is named, or else where it is only shown by a mark or by its place.
import words from '../../../messages/en/server/formats/documents.ts';
import { tidy } from '../../common/clean.ts';
import { type Answers, answersAmong } from '../../common/kinds.ts';
import { excerpt } from '../../common/rows.ts';
import { placesBy } from '../../tables/right-choice.ts';
import { LOOKS, UNREADABLE } from '../sources/blocks.ts';
import type { Item } from './items.ts';
import type { Line } from './lines.ts';
import { tailOf } from './tails.ts';
import { asks, LETTER, placeOf, TICKS } from './vocabulary.ts';

export interface Found extends Answers {
  text: string;
  note?: string | undefined;
  /** How its answer was told. What is only `shown` or `placed` may be chance, unless most questions do the same. */
  way?: 'named' | 'shown' | 'placed' | undefined;
}

const MOST_CHOICES = 26;
const TICK = `[${TICKS}]\\ufe0f?|[([](?:correct|right|richtig)(?:[aeo]| answer)?!?[)\\]]|(?:<[-=]+|←|[-–—]) ?correct(?: answer)?`;
const TICKED = new RegExp(`^(?:${TICK}) ?| ?(?:${TICK})(?: ?(?:${TICK}|correct(?: answer)?))?$`, 'iu');
const CROSSED = /^[❌✗] ?| ?[❌✗]$/u;
const STARRED = /^\*(?!\*) ?(?=.)|(?<=[^*]) ?(?:\*{1,3}| \+)$/;
const SIGNED = new RegExp(
  `^(?:(?:option|choice) )?[([]?(${LETTER}|\\d\\d?)(?:$|[.):\\]、．）]+\\s*|\\s+(?=[-–—(])|\\s+)(.*)`,
  'isu',
);
const KEY_IN_QUESTION = /[（(]\s*([A-H]{1,5})\s*[)）]/;
const EXPLAINED = /^(.+?)(?: [-–—] |[.!] (?=\p{Lu})| (?=\([^()]*\)\.?$))((?:\S+ ){4}.+)$/su;

/** A question's lines run on, unless they are a listing or each stand by themselves. */
function textOf(lines: Line[], isWrapped: boolean): string {
  const written = lines.filter(({ text }) => text);
  return written
    .map(({ text, isCode, gap, role }, at) => {
      const runsOn =
        isWrapped && role === 'plain' && !isCode && !gap && !written[at - 1]?.isCode && !/^\s|[;{}]$/.test(text);
      return (at === 0 ? '' : runsOn ? ' ' : '\n') + (isCode ? text : tidy(text));
    })
    .join('');
}

const comparable = (text: string): string => tidy(text).toLowerCase().replace(/\.$/, '');

/** What is left of a key after it has repeated a choice, or undefined if it does not start with that choice. */
function afterChoice(key: string, choice: string): string | undefined {
  const [written, wanted] = [tidy(key).replace(/^[-–—(\s]+(?!\d)/, ''), comparable(choice)];
  const rest = [tidy(key), written]
    .find((text) => wanted && text.toLowerCase().startsWith(wanted))
    ?.slice(wanted.length);
  return rest === undefined || !/^$|^[.,:;)!]+(?:$| )|^ [-–—(]/.test(rest) ? undefined : rest;
}

interface Named {
  places: number[];
  /** What the key goes on to say. */
  rest?: string | undefined;
}

/** The choices that a key names by their letters, their numbers, their text, or a letter and a text that agree. */
function namedBy(key: string, choices: string[], signs: 'letter' | 'number' | 'none', firstNumber: number): Named {
  const [, sign = '', rest = ''] = SIGNED.exec(key) ?? [];
  const isNumber = /\d/.test(sign);
  const signed = isNumber ? Number(sign) - firstNumber : (placeOf(sign) ?? 0) - 1;
  const choice = choices[signed];
  const isOwnSign = signs === (isNumber ? 'number' : 'letter');
  if (choice !== undefined && isOwnSign && !rest) return { places: [signed] };
  const repeated = choice === undefined ? undefined : afterChoice(rest, choice);
  if (repeated !== undefined && isOwnSign) return { places: [signed], rest: repeated };
  // A letter with another choice's text is a slip that only the author can settle.
  const isAtOdds =
    choice !== undefined &&
    isOwnSign &&
    !choices.includes(key) &&
    choices.some((one) => comparable(one) === comparable(rest));
  if (isAtOdds && /^\S+[.):] /.test(key)) return { places: [] };
  const schemes = ['text', 'letter', firstNumber === 0 ? 'fromZero' : 'fromOne'] as const;
  const [places] = schemes.map((scheme) => placesBy({ choices, key }, scheme)).filter(({ length }) => length > 0);
  if (places) return { places };
  const byText = (text: string): Named[] =>
    choices.flatMap((one, place) =>
      afterChoice(text, one) === undefined ? [] : { places: [place], rest: afterChoice(text, one) },
    );
  const [only, other] = byText(key);
  if (only && !other) return only;
  // "A dog" has no letter.
  const isSigned =
    choice !== undefined &&
    (repeated !== undefined ||
      !rest ||
      (!isNumber && !/^\S+ [^-–—(]/.test(key.replace(/^(\S+[.):]) /, '$1')) && byText(rest).length === 0));
  return isSigned ? { places: [signed], rest: repeated ?? rest } : { places: [] };
}

/** The choices that stand out from the others, by the plainest kind of mark that some have and some lack. */
function markedAmong(lines: Line[]): { places: number[]; way: Found['way'] } {
  const ticks = [({ text }: Line): unknown => TICKED.test(text), ({ isTicked }: Line): unknown => isTicked];
  const looks = Object.values(LOOKS).flatMap((look) => [
    (line: Line): unknown => line.looks & look,
    (line: Line): unknown => line.markerLooks & look,
  ]);
  for (const has of [...ticks, ({ text }: Line): unknown => STARRED.test(text), ...looks]) {
    const places = lines.flatMap((line, place) => (has(line) ? place : []));
    if (places.length > 0 && places.length < lines.length)
      return { places, way: ticks.includes(has) ? 'named' : 'shown' };
  }
  return { places: [], way: undefined };
}

function noteOf(...parts: (string | undefined)[]): string | undefined {
  const bare = (part = ''): string => part.replace(/^[\s.,:;)!–—-]+(?!\d)/, '').replace(/^\(([^()]*)\)\.?$/, '$1');
  return parts.map(bare).filter(Boolean).join('\n') || undefined;
}

function amongChoices(question: string, written: Line[], answer: string | undefined, firstNumber: number): Found {
  const lines = written
    .toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0))
    .map((line) => ({ ...line, text: line.text.includes('\n') ? line.text.trim() : tidy(line.text) }));
  const inQuestion = answer ? null : KEY_IN_QUESTION.exec(question);
  const marked = markedAmong(lines);
  const [key = '', ...more] = (answer ?? (marked.way ? undefined : inQuestion?.[1]))?.split('\n') ?? [];
  const text = key && inQuestion ? question.replace(KEY_IN_QUESTION, '( )') : question;
  const start = lines[0]?.place === 0 ? 0 : 1;
  if (lines.some(({ place }, at) => place !== undefined && place !== at + start))
    return { text, fault: words.outOfOrder };
  if (lines.some((line) => !line.text && line.images.length > 0)) return { text, fault: words.pictureChoices };
  const choices = lines.map((line) => {
    const bare = line.text.replace(TICKED, '').replace(CROSSED, '');
    return key || marked.way === 'named' ? bare || line.text : bare.replace(STARRED, '');
  });
  const signs = lines[0]?.role === 'letter' ? 'letter' : lines[0]?.place === undefined ? 'none' : 'number';
  const { places, rest }: Named = key
    ? namedBy(key.replace(TICKED, ''), choices, signs, signs === 'number' ? start : firstNumber)
    : marked;
  if (places.length === 0) {
    return {
      text,
      choices,
      fault: key ? (found) => words.notAChoice({ ...found, answer: excerpt(key) }) : words.unmarked,
    };
  }
  const right = places.map((place) => choices[place] ?? '');
  const way = key ? (inQuestion ? 'shown' : 'named') : marked.way;
  return {
    text,
    ...answersAmong({ text, choices, right, named: undefined }),
    note: noteOf(rest, more.join('\n')),
    way,
  };
}

function typed(text: string, written: string, way: Found['way']): Found {
  const [first = '', ...more] = written.replace(TICKED, '').split(/\n(?!\p{Ll})/u);
  const [, short, why] = (first.length < 1500 && way === 'named' && EXPLAINED.exec(first)) || [];
  const isShort = short && short.split(' ').length < 6 && !/\b(?:\p{Lu}|St|Dr|Mrs?|Mt)$/u.test(short);
  return { text, answer: isShort ? short : first, note: noteOf(isShort ? why : '', more.join('\n')), way };
}

/** The lines below the question itself, which ends where it last asks. */
function cutBody(body: Line[]): [question: Line[], rest: Line[]] {
  const written: Line[] = [];
  for (const line of body.filter(({ text }) => text)) {
    const last = written.at(-1);
    const isWrapped =
      last &&
      written.length > 1 &&
      !asks(last.text) &&
      !line.gap &&
      !line.isCode &&
      last.text.length > 55 &&
      !/[.!]$/.test(last.text);
    written.push(isWrapped ? { ...line, text: `${written.pop()?.text} ${line.text}` } : line);
  }
  const end = written.findLastIndex(({ text, isCode }) => isCode || asks(text) || /[:：]$/.test(text));
  return [written.slice(0, Math.max(end, 0) + 1), written.slice(Math.max(end, 0) + 1)];
}

/** Choices with no letters. A line that is only a letter, above them or below, is their key. */
function amongBare(question: Line[], rest: Line[], answer: string | undefined, firstNumber: number): Found {
  const [key, other] = answer ? [] : rest.filter(({ text }) => /^[A-F]$/.test(text));
  const at = key && !other ? rest.indexOf(key) : -1;
  if (at < 0) return amongChoices(textOf(question, true), rest, answer, firstNumber);
  const found = amongChoices(
    textOf(question, true),
    at === 0 ? rest.slice(1) : rest.slice(0, at),
    key?.text,
    firstNumber,
  );
  return { ...found, way: found.way && 'shown' };
}

function readItem({ body, choices, fields }: Item, firstNumber: number): Found {
  const answer = /[^\s_.…]/.test(fields.answer ?? '') ? fields.answer : undefined;
  if (choices.length > MOST_CHOICES) return { text: textOf(body, true), fault: words.tooManyChoices };
  if (choices.length > 1) return amongChoices(textOf(body, true), choices, answer, firstNumber);
  const [question, rest] = cutBody([...body, ...choices]);
  if (rest.length > 1 && rest.length <= 8) {
    const bare = amongBare(question, rest, answer, firstNumber);
    if (bare.way || (!answer && rest.length > 2)) return bare;
  }
  if (answer) return typed(textOf([...body, ...choices], false), answer, 'named');
  const text = textOf(question, false);
  const tail = question.some(({ isCode }) => isCode) ? undefined : tailOf(text);
  if (rest[0] && rest.length === 1 && !(tail && asks(text)))
    return typed(text, rest[0].text, tailOf(`? ? ${rest[0].text}`) && 'placed');
  return tail ? { ...typed(tail[0], tail[1], 'placed'), note: textOf(rest, true) } : { text: textOf(body, false) };
}

/** `firstNumber` is what a key that is a number calls the first choice. */
export function answerOf(item: Item, firstNumber: number): Found {
  const found = readItem(item, firstNumber);
  const isWhole = ![found.text, found.answer, ...(found.choices ?? [])].some((text) => text?.includes(UNREADABLE));
  return isWhole ? found : { ...found, text: found.text.replaceAll(UNREADABLE, '…'), fault: words.equation };
}
