// Which of a question's choices is right: the one that a key names, or the one that stands out from the others.
import { tidy } from '../../common/clean.ts';
import { sampleOf } from '../../common/rows.ts';
import { placesBy } from '../../tables/right-choice.ts';
import { LOOKS } from '../sources/blocks.ts';
import type { Line } from './lines.ts';
import { LETTER, placeOf, TICKS } from './vocabulary.ts';

export interface Right {
  places: number[];
  /** What the key goes on to say. */
  rest?: string | undefined;
}

/** How the choices are marked, and what a key that is a number calls the first of them. */
export interface Signs {
  kind: 'letter' | 'number' | 'none';
  firstNumber: number;
}

const SIGNED = new RegExp(`^(?:(?:option|choice) )?[([]?(${LETTER}|\\d\\d?)($|[.):\\]、．）]+\\s*|\\s+)(.*)`, 'isu');
const NAMES_ANOTHER = /^\)?(?:,|,? and| &) \(?[A-Ha-h][.) ]/;
const PAUSE = /^$|^[.,:;)!]+(?:$| )|^ [-–—(]/;

/** The choices that a text starts with, each with what is left of the text after it. */
function repeatedIn(text: string, choices: string[]): Right[] {
  const starts = [text, text.replace(/^[-–—(\s]+(?!\d)/, '')].map(tidy);
  return choices.flatMap((choice, place) => {
    const wanted = tidy(choice).toLowerCase().replace(/\.$/, '');
    const rest = starts.find((start) => wanted && start.toLowerCase().startsWith(wanted))?.slice(wanted.length);
    return rest !== undefined && PAUSE.test(rest) ? { places: [place], rest } : [];
  });
}

/** "B", "B) Dog" or "B - because…". A sign with another choice's text names none, since only its author can say which. */
function bySign(key: string, choices: string[], { firstNumber }: Signs): Right | undefined {
  const [, sign = '', end = '', rest = ''] = SIGNED.exec(key) ?? [];
  const isNumber = /\d/.test(sign);
  const place = isNumber ? Number(sign) - firstNumber : (placeOf(sign) ?? 0) - 1;
  if (choices[place] === undefined) return undefined;
  const repeated = repeatedIn(rest, choices);
  const agreed = repeated.find(({ places }) => places[0] === place);
  if (agreed ? NAMES_ANOTHER.test(agreed.rest ?? '') : / [b-h]\) /.test(rest)) return { places: [] };
  if (agreed || !rest) return agreed ?? { places: [place] };
  // "A dog" and "2.5" have no sign.
  const isSign = end === ' ' ? /^[-–—(]|^[A-Z]+:/.test(rest) : !isNumber || /\s$/.test(end);
  if (!isSign) return undefined;
  return repeated.length > 0 ? { places: [] } : { places: [place], rest };
}

/** The choices that a key names by their signs or their text. */
export function namedBy(key: string, choices: string[], signs: Signs): Right {
  const signed = bySign(key, choices, signs);
  const hasOwnSign = signs.kind === (/^\D*\d/.test(key.slice(0, 9)) && !/^\(?\p{L}\W/u.test(key) ? 'number' : 'letter');
  // Among choices that have no numbers, "2" is first of all the choice that reads 2.
  const isText = choices.includes(key) && !(hasOwnSign && key.length === 1);
  if (isText) return { places: [choices.indexOf(key)] };
  if (signed && hasOwnSign && !signed.rest) return signed;
  const schemes = ['text', 'letter', signs.firstNumber === 0 ? 'fromZero' : 'fromOne'] as const;
  const places = schemes.map((scheme) => placesBy({ choices, key }, scheme)).find(({ length }) => length > 0);
  const [only, other] = repeatedIn(key, choices);
  return (places && { places }) ?? signed ?? (other ? undefined : only) ?? { places: [] };
}

const TICK = [
  `[${TICKS}]\\ufe0f?`,
  '[([](?:\\*|(?:correct|right|richtig)(?:[aeo]| answer)?!?)[)\\]]',
  '(?:<[-=]{1,5}|←|[-–—]) ?correct(?: answer)?',
].join('|');
const TICKED = new RegExp(`^(?:${TICK}) ?| ?(?:${TICK})(?: ?(?:${TICK}|correct(?: answer)?))?$`, 'iu');
const CROSSED = /^[❌✗] ?| ?[❌✗]$/u;

export const withoutTick = (text: string): string => text.replace(TICKED, '').replace(CROSSED, '') || text;

/** A way in which an author may make the right choice stand out. */
export interface Mark {
  has(line: Line): unknown;
  /** It is part of the text, and must be taken out. */
  sign?: RegExp;
  /** It can mean nothing else. */
  isTick?: boolean;
  /** Ordinary choices have it too, as "AB+" does, so it marks nothing unless several questions are marked by it. */
  isCommon?: boolean;
}

const bySignAt = (sign: RegExp, isCommon: boolean): Mark => ({
  has: ({ text }) => text.length < 300 && sign.test(text),
  sign,
  isCommon,
});

const TICK_MARKS: Mark[] = [
  { has: ({ text }) => TICKED.test(text), isTick: true },
  { has: ({ isTicked }) => isTicked, isTick: true },
];
const OTHER_MARKS: Mark[] = [
  // A star at both ends is emphasis.
  bySignAt(/^\* ?(?=[^*]+$)|(?<=^[^*]+?) ?\*{1,3}$/, false),
  ...Object.values(LOOKS).flatMap((look): Mark[] => [
    { has: ({ looks }) => looks & look },
    { has: ({ markerLooks }) => markerLooks & look },
  ]),
  ...[/ ?\+$/, / ?\/$/, / ?#$/].map((sign) => bySignAt(sign, true)),
];

const picksSome = ({ has }: Mark, lines: Line[]): boolean => lines.some(has) && !lines.every(has);

/** The marks to look for in a document's questions: ticks, and then the others by how often its author uses them. */
export function marksOf(questions: Line[][]): Mark[] {
  const sample = sampleOf(questions.filter(({ length }) => length > 1));
  const counted = OTHER_MARKS.map((mark) => ({ mark, count: sample.filter((lines) => picksSome(mark, lines)).length }));
  const ranked = counted.toSorted((one, other) => other.count - one.count);
  // A mark that only one question in many has is a word in italics, or a link.
  const least = Math.max(Math.min(2, sample.length), sample.length * 0.3);
  const usable = ranked.filter(
    ({ mark, count }, rank) => count >= least && (!mark.isCommon || (rank === 0 && count > 1)),
  );
  return [...TICK_MARKS, ...usable.map(({ mark }) => mark)];
}

/** The choices with the first of these marks that some have and some lack, and every choice's text without it. */
export function markedAmong(
  lines: Line[],
  marks: Mark[],
): (Right & { choices: string[]; isTick: boolean }) | undefined {
  const mark = marks.find((one) => picksSome(one, lines));
  if (!mark) return undefined;
  const { has, sign, isTick = false } = mark;
  return {
    places: lines.flatMap((line, place) => (has(line) ? place : [])),
    choices: lines.map((line) => (sign && has(line) ? line.text.replace(sign, '') : withoutTick(line.text))),
    isTick,
  };
}
