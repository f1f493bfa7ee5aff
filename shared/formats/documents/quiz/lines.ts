// Says what each line of a document is, by the marker or label that it starts with.
import { checkCount } from '../../common/bounds.ts';
import { type Block, LOOKS, looksOf, partOf, type Styled } from '../sources/blocks.ts';
import { keyAcross, partsOf } from './parts.ts';
import { asks, type Label, LETTER, labelNamed, PART, placeOf, TICKS } from './vocabulary.ts';

export type Role = Label | 'number' | 'letter' | 'bullet' | 'plain' | 'title';

export interface Line extends Omit<Block, 'looks' | 'list'> {
  role: Role;
  /** The text with its number or letter, which `text` is without. */
  whole: string;
  /** Its number, or 1 for A. A word processor's own numbers are not known. */
  place: number | undefined;
  /** The same for the lines of one list. */
  style: string;
  looks: number;
  /** Where in `whole` the bold that its text starts with ends. */
  boldEnd: number;
  /** The looks of its letter, which some authors underline by itself. */
  markerLooks: number;
  /** It has a tick, a star or a plus before it. */
  isTicked: boolean;
}

type Marker = Pick<Line, 'role' | 'place' | 'style'> & { length: number };

const BULLET = `[-*+–—]\\s|[-+](?=\\p{L}{2})|o\\t|[•◦▪▫‣●○■□·☐\\uf0a7\\uf0b7]`;
const BOX = '\\[[ xX*✓]?\\]|\\([ xX*]\\)';
const STAR = `[*=$+>@](?=\\(?(?:${LETTER}|\\d)[.)])`;
const LEAD = new RegExp(`^(?:(${BULLET})\\s*)?(?:(${BOX}|[${TICKS}❌✗]\\ufe0f?)\\s*|${STAR})?`, 'iu');
const TICKED = new RegExp(`[*+=$>@x${TICKS}]`, 'iu');
const ORNAMENT = /^(?:[\p{Extended_Pictographic}→⇒#]\ufe0f?)+\s*/u;
const CHOICE = new RegExp(
  `^(?:(?:option|choice) ?)?[(（[]?(${LETTER})(?:( ?[.)）\\]．、:：]| [-–] |\\t)(?!\\p{L}\\.)|(?<=[①-⑥])|( ))\\s*`,
  'iu',
);
const ROMAN = /^\(?(i{1,3}|iv|v)[.)]\s+/i;
const NUMBER =
  /^[(#$£€第]?(\d{1,5}|\d\d?,000)(?: p(?:oin)?ts)?(\s?[.):、．：）题]{1,2}(?!\d)-?|\s?[-–—](?=\s*[^\d\s])|\ufe0f?\u20e3|\t|\s(?=[\p{Lu}¿]))\s*/u;
const LABEL =
  /^(\p{L}[\p{L} ]{0,23}?|\d\d?\.(?=\d))(?:\.? ?[#№]? ?(\d{1,5}))?(?: ?\([^()]{1,30}\))?(?: ?([:：)]+-?|\.(?!\d):?-?|\t|(?<= )[-–—=]>?(?= ))|$|(?<=\d) (?=[\p{Lu}¿])| (?=\(?[A-H](?:$|[.)])))\s*/u;
const ANSWER_IS =
  /^(?:\^ |(?:[Tt]he )?(?:[Cc]orrect )?[Aa]nswer is:? |(?:Question|Answer) (?![Kk]ey|Sheet|Options|Choices|Bank)(?=[A-Z]))/;
const FOREIGN_ANSWER = new RegExp(
  `^\\p{L}[\\p{L}\\p{M} ]{1,24}[:：]\\s*(?=\\(?${LETTER}(?:[.)]?$|[.)] ))|^(?=${LETTER}$|a?b?c?d?e?$(?<=..))`,
  'iu',
);
/** A style that ordinary text has too, such as "Apollo 11:" or "A dog". It counts only where it counts 1, 2. */
const DOUBTFUL = '?';

function letterMarker(text: string): Marker | undefined {
  const roman = ROMAN.exec(text);
  if (roman) {
    const place = ['i', 'ii', 'iii', 'iv', 'v'].indexOf(roman[1]?.toLowerCase() ?? '') + 1;
    return { role: 'letter', place, style: `${DOUBTFUL}roman`, length: roman[0].length };
  }
  const [marker, letter = '', , space] = CHOICE.exec(text) ?? [];
  if (!marker) return undefined;
  return {
    role: 'letter',
    place: placeOf(letter),
    style: space ? `${DOUBTFUL}letter` : 'letter',
    length: marker.length,
  };
}

function numberMarker(text: string): Marker | undefined {
  const [marker, digits = '', sign = ''] = NUMBER.exec(text) ?? [];
  if (!marker) return undefined;
  const place = Number(digits.replace(',', ''));
  const isPlain = /\S|\t/.test(sign) && (place < 1000 || sign === '.' || place % 100 === 0);
  return { role: 'number', place, style: `${isPlain ? '' : DOUBTFUL}${sign.trim()}`, length: marker.length };
}

function labelMarker(text: string, isHeading: boolean): Marker | undefined {
  const lead = ANSWER_IS.exec(text) ?? /^Q (?=\D)/.exec(text);
  if (lead) {
    const isQuestion = lead[0].startsWith('Q');
    return { role: isQuestion ? 'question' : 'answer', place: undefined, style: 'label', length: lead[0].length };
  }
  const [marker, name = '', digits, sign = ''] = LABEL.exec(text) ?? [];
  if (!marker || (digits && PART.test(text))) return undefined;
  const found = { place: digits ? Number(digits) : undefined, style: 'label', length: marker.length };
  const role = /^A\d/.test(text) ? 'answer' : labelNamed(name);
  // The number in "Ans. 42" is the answer itself.
  if (role === 'answer' && digits && marker === text && !/[:：]/.test(sign))
    return { ...found, place: undefined, role, length: marker.indexOf(digits) };

  if (!role)
    return digits && !/^[a-h]$/i.test(name)
      ? { ...found, role: 'number', style: DOUBTFUL + name.replace(/\d+/, '') }
      : undefined;
  // "Right." may be a choice, and "P. Smith" a name.
  const needsNoColon =
    /^q[.)\t]|^q\s?\d/i.test(text) || /\b(?:ans|ques|sol|expl)/i.test(name) ||
    (isHeading && !sign) ||
    (role === 'answer' && /^[A-H]\b/.test(text.slice(marker.length)) && name.length > 5);
  return /[:：]/.test(sign) || needsNoColon || (digits && (role === 'question' || role === 'answer'))
    ? { ...found, role }
    : undefined;
}

function markerOf(text: string, isHeading: boolean, above: Line | undefined): Marker | undefined {
  // The headings of a table, such as that of a key.
  if (text.split('\t').some((cell, column) => column > 0 && labelNamed(cell) === 'answer' && cell.length > 3))
    return { role: 'aside', place: undefined, style: '', length: 0 };
  const letter = letterMarker(text);
  const followsChoice = above?.role === 'letter' && !above.style.startsWith(DOUBTFUL);
  // "F:" is a choice after E, and a German question anywhere else.
  if (letter && followsChoice && letter.place === (above.place ?? 0) + 1) return letter;
  const marker = labelMarker(text, isHeading) ?? letter ?? numberMarker(text);
  const foreign = !marker && followsChoice ? FOREIGN_ANSWER.exec(text) : null;
  return foreign ? { role: 'answer', place: undefined, style: 'label', length: foreign[0].length } : marker;
}

function boldStartOf({ looks }: Styled): number {
  let length = 0;
  while (looks.charCodeAt(length) & LOOKS.bold) length++;
  return length;
}

function lineOf(block: Block, part: Styled, above: Line | undefined, isFirst: boolean): Line {
  const [lead = '', bullet, box] = block.isCode ? [] : (LEAD.exec(part.text) ?? []);
  const whole = block.isCode ? part : partOf(part, lead.length);
  const ornament = ORNAMENT.exec(whole.text)?.[0].length ?? 0;
  const list = (isFirst ? block.list : undefined) ?? ((bullet ?? box) ? 'bullet' : undefined);
  const marker = block.isCode ? undefined : markerOf(whole.text.slice(ornament, 80), Boolean(block.heading), above);
  const length = marker ? ornament + marker.length : 0;
  const rest = marker ? partOf(whole, length) : whole;
  return {
    line: block.line,
    level: block.level,
    heading: isFirst ? block.heading : undefined,
    isCode: block.isCode,
    isLid: block.isLid,
    gap: isFirst ? block.gap : undefined,
    images: isFirst ? block.images : [],
    // An item of a numbered list may start "Q:" or "A. Lincoln".
    role: list === 'number' && marker?.role === 'question' ? 'number' : (marker?.role ?? list ?? 'plain'),
    place: marker?.place,
    style: marker?.style ?? list ?? '',
    text: rest.text,
    boldEnd: whole.text.length - rest.text.length + boldStartOf(rest),
    whole: whole.text,
    looks: looksOf(rest),
    markerLooks: marker ? looksOf(partOf(whole, 0, length)) : 0,
    isTicked: TICKED.test(lead),
    ...(marker?.style.startsWith(DOUBTFUL) && list && { role: list, place: undefined, style: list, text: whole.text }),
  };
}

/** "1. Answer: B" is two lines, and "1. Question: Why?" has a label too many. */
function withoutInnerLabel(line: Line): Line[] {
  const inner = line.role === 'number' ? labelMarker(line.text, false) : undefined;
  const text = line.text.slice(inner?.length);
  if (inner?.role === 'question') return [{ ...line, text }];
  if (inner?.role !== 'answer' && inner?.role !== 'category') return [line];
  return [
    { ...line, text: '' },
    { ...line, role: inner.role, place: undefined, text, gap: undefined, images: [] },
  ];
}

/** A doubtful letter must be beside the next or the last one. A doubtful number must have a 1 and a 2 in its style. */
function settleDoubts(lines: Line[]): void {
  const doubtful = lines.filter(({ style }) => style.startsWith(DOUBTFUL));
  const starts = new Set(doubtful.filter(({ place = 0 }) => place < 3).map(({ style, place }) => `${place}${style}`));
  for (const [at, line] of lines.entries()) {
    if (!line.style.startsWith(DOUBTFUL)) continue;
    const isBeside = (step: number): boolean =>
      lines[at + step]?.style === line.style && lines[at + step]?.place === (line.place ?? 0) + step;
    const isCounted = starts.has(`1${line.style}`) && starts.has(`2${line.style}`);
    if (line.role === 'letter' ? isBeside(1) || isBeside(-1) : isCounted) continue;
    Object.assign(line, { role: 'plain', place: undefined, style: '', text: line.whole });
  }
}

/** What a marker means where its neighbours decide it. */
function roleAmong(line: Line, above: Line | undefined, below: Line | undefined, nextLetter: Line | undefined): Role {
  if (line.role === 'answer' && line.place !== undefined) {
    // "Answer 1" above "Answer 2" is a choice, or an entry in a key.
    const isListed = [above, below].some(
      (other) =>
        other?.style === line.style &&
        other.whole[0] === line.whole[0] &&
        other.place !== undefined &&
        other.place !== line.place,
    );
    return isListed ? 'number' : 'answer';
  }
  if (line.role !== 'letter' || line.place !== 1 || (nextLetter?.place ?? 1) > 1) return line.role;
  // An A with no B after it is an answer, or else the initial of "A. Lincoln was born in".
  return nextLetter && (below === nextLetter || above?.role !== 'question') ? 'plain' : 'answer';
}

/** What a folded box hides is the answer, whatever its lid says. The lid may be the question itself. */
function openBoxes(lines: Line[]): void {
  for (const [at, lid] of lines.entries()) {
    const [inside, next] = [lines[at + 1], lines[at + 2]];
    if (!lid.isLid || !inside || inside.isLid || lid.role === 'note' || lid.role === 'aside') continue;
    const isQuestion = asks(lid.text) || lid.role === 'number' || lid.role === 'question';
    const startsList = isQuestion && inside.role !== 'plain' && next?.role === inside.role;
    if (['plain', 'letter', 'bullet'].includes(inside.role) && !startsList) {
      Object.assign(inside, {
        role: 'answer',
        place: undefined,
        text: inside.whole,
      });
    }
    if (inside.role === 'answer' && lid.role === 'plain' && !isQuestion) lid.role = 'aside';
    const hint = lines[at - 1];
    if (hint?.role === 'plain' && hint.gap && lines[at - 2]?.role === 'letter' && !isQuestion) hint.role = 'aside';
  }
}

function settleRoles(lines: Line[]): void {
  let nextLetter: Line | undefined;
  for (const [at, line] of [...lines.entries()].reverse()) {
    const role = roleAmong(line, lines[at - 1], lines[at + 1], nextLetter);
    if (line.role === 'letter' && role !== 'letter') line.place = undefined;
    if (role === 'plain') line.text = line.whole;
    line.role = role;
    if (role === 'letter') nextLetter = line;
    else if (role === 'question' || role === 'number' || role === 'answer') nextLetter = undefined;
  }
}

export function linesOf(blocks: Block[]): Line[] {
  const lines: Line[] = [];
  let followsRow = false;
  for (let at = 0, block = blocks[0]; block; block = blocks[++at]) {
    const key = keyAcross(block.text, blocks[at + 1]?.text ?? '');
    if (key) [block, at] = [{ ...block, text: key, looks: '' }, at + 1];
    const parts: Styled[] = block.isCode ? [block] : partsOf(block, blocks[at + 1]?.text ?? '', followsRow);
    followsRow = parts.length > 1;
    for (const [place, part] of parts.entries()) {
      checkCount('parts', lines.push(...withoutInnerLabel(lineOf(block, part, lines.at(-1), place === 0))));
    }
  }
  settleDoubts(lines);
  openBoxes(lines);
  settleRoles(lines);
  return lines;
}
