// Which of a question's choices is right: the one that a key names, or the one that stands out from the others.
import { tidy } from '../../common/clean.ts';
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
  if (agreed || !rest) return agreed ?? { places: [place] };
  // "A dog" and "2.5" have no sign.
  const isSign = end === ' ' ? /^[-–—(]/.test(rest) : !isNumber || /\s$/.test(end);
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
/** A sign at one end of a choice. A star at both ends is emphasis, and "C++" ends in two. */
const STARRED = /^\* ?(?=[^*]+$)|(?<=^[^*]+?) ?(?:\*{1,3}|(?<![+/])[+/]|(?<!\b[A-G])#)$/;

export const withoutTick = (text: string): string => text.replace(TICKED, '').replace(CROSSED, '') || text;

export interface Marked extends Right {
  /** A tick can mean nothing else, where a star or italics can. */
  isTick: boolean;
  /** The choices without the mark. */
  choices: string[];
}

type Mark = (line: Line) => unknown;

const TICK_MARKS: Mark[] = [({ text }) => TICKED.test(text), ({ isTicked }) => isTicked];
const hasStar: Mark = ({ text }) => text.length < 300 && STARRED.test(text);
const LOOK_MARKS = Object.values(LOOKS).flatMap((look): Mark[] => [
  ({ looks }) => looks & look,
  ({ markerLooks }) => markerLooks & look,
]);
const MARKS = [...TICK_MARKS, hasStar, ...LOOK_MARKS];

/** The choices with the plainest kind of mark that some have and some lack. */
export function markedAmong(lines: Line[]): Marked | undefined {
  const mark = MARKS.find((has) => lines.some(has) && !lines.every(has));
  if (!mark) return undefined;
  return {
    places: lines.flatMap((line, place) => (mark(line) ? place : [])),
    isTick: TICK_MARKS.includes(mark),
    choices: lines.map((line) =>
      mark === hasStar && mark(line) ? line.text.replace(STARRED, '') : withoutTick(line.text),
    ),
  };
}
