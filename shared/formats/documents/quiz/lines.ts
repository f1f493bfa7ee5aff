// Turns blocks into lines that each have one part of a quiz, and the role that their marker gives them.
import { checkCount } from '../../common/bounds.ts';
import { type Block, LOOKS, looksOf, partOf, type Styled } from '../sources/blocks.ts';
import { labelMarker, leadOf, type Marker, markerOf } from './markers.ts';
import { keyAcross, partsOf } from './parts.ts';

export interface Line extends Omit<Block, 'looks' | 'isInTable'>, Omit<Marker, 'length'> {
  /** The text with its marker, which `text` is without. */
  whole: string;
  looks: number;
  /** The looks of its letter, which some authors underline by itself. */
  markerLooks: number;
  /** Where in `whole` the bold that its text starts with ends. */
  boldEnd: number;
  /** The one stretch of its text that is bold or highlighted, if that is only a part of it. */
  stress: [from: number, to: number] | undefined;
  isTicked: boolean;
}

const ORNAMENT = /^(?:[\p{Extended_Pictographic}→⇒#]\ufe0f?){1,9}\s*/u;
const LONGEST_MARKER = 80;
/** A line is cut here, which still leaves it far too long for a question, and so warned of. */
const LONGEST_LINE = 5000;

/** With ordinary spaces and labels, and of the same length, so that its looks stay in their places. */
function regular(text: string): string {
  return text.replace(/[\u00a0\u202f\u200e\u200f]/g, ' ').replace(/^【(.{1,6})】/, '$1： ');
}

function boldLength({ looks }: Styled): number {
  let length = 0;
  while (looks.charCodeAt(length) & LOOKS.bold) length++;
  return length;
}

function stressIn({ looks }: Styled): Line['stress'] {
  const isStressed = (at: number): boolean => Boolean(looks.charCodeAt(at) & (LOOKS.bold | LOOKS.highlight));
  const edges: number[] = [];
  for (let at = 1; at <= looks.length && edges.length < 3; at++)
    if (isStressed(at) !== isStressed(at - 1)) edges.push(at);
  const [from, to, more] = edges;
  return from && to && !more && !isStressed(0) ? [from, to] : undefined;
}

function lineOf(block: Block, part: Styled, above: Line | undefined): Line {
  const lead = leadOf(block.isCode ? '' : part.text);
  const whole = block.isCode ? part : partOf(part, lead.length, LONGEST_LINE);
  const list = block.list ?? (lead.isBullet ? 'bullet' : undefined);
  const ornament = ORNAMENT.exec(whole.text)?.[0].length ?? 0;
  const isProminent = Boolean(block.heading ?? block.isLid ?? (!list && boldLength(whole) === whole.text.length));
  // In a list, "A" below "E. coli" is one more choice, and not its key.
  const isSibling = list && above?.list && whole.text.length < 6;
  const choiceAbove = above?.role === 'letter' && !above.isDoubtful && !isSibling ? above.place : undefined;
  const marker = block.isCode
    ? undefined
    : markerOf(whole.text.slice(ornament, LONGEST_MARKER), isProminent, choiceAbove);
  const length = marker ? ornament + marker.length : 0;
  const rest = marker ? partOf(whole, length) : whole;
  return {
    line: block.line,
    level: block.level,
    heading: block.heading,
    isCode: block.isCode,
    isLid: block.isLid,
    gap: block.gap,
    images: block.images,
    list,
    role: marker?.role ?? list ?? 'plain',
    place: marker?.place,
    style: marker?.style ?? list ?? '',
    isDoubtful: marker?.isDoubtful,
    text: rest.text,
    whole: whole.text,
    looks: looksOf(rest),
    markerLooks: marker ? looksOf(partOf(whole, 0, length)) : 0,
    boldEnd: whole.text.length - rest.text.length + boldLength(rest),
    stress: stressIn(rest),
    isTicked: lead.isTicked,
  };
}

/** Gives a line back what was taken for its marker. */
export function unmark(line: Line): void {
  const { list, whole, text } = line;
  const looks = text ? line.looks : line.markerLooks;
  const stress = text === whole ? line.stress : undefined;
  Object.assign(line, {
    role: list ?? 'plain',
    style: list ?? '',
    place: undefined,
    text: whole,
    looks,
    markerLooks: 0,
    stress,
  });
}

/** A number may have a second marker after it: "1. Answer: B" is two lines, and "1. Question: Why?" is one. */
function withOneMarker(line: Line): Line[] {
  // An entry such as "B) Dog", in a key that a word processor has numbered.
  if (line.list === 'number' && line.level < 2 && line.role !== 'question') unmark(line);
  const inner = line.role === 'number' ? labelMarker(line.text.slice(0, LONGEST_MARKER)) : undefined;
  const text = line.text.slice(inner?.length);
  if (inner?.role === 'question') return [{ ...line, text }];
  if (inner?.role !== 'answer' && inner?.role !== 'category') return [line];
  return [
    { ...line, text: '' },
    { ...line, role: inner.role, place: undefined, text, gap: undefined, images: [] },
  ];
}

export function quizLines(blocks: Block[]): Line[] {
  const lines: Line[] = [];
  let followsRow = false;
  let spent: Block | undefined;
  for (const block of blocks) if (!block.isCode) block.text = regular(block.text);
  for (const [at, block] of blocks.entries()) {
    if (block === spent) continue;
    const below = blocks[at + 1];
    const key = keyAcross(block.text, below?.text ?? '');
    if (key) spent = below;
    const isWhole = block.isCode || block.text.length > LONGEST_LINE;
    const parts: Styled[] = key ?? (isWhole ? [block] : partsOf(block, below?.text ?? '', followsRow));
    followsRow = parts.length > 1;
    for (const [place, part] of parts.entries()) {
      const source = place === 0 ? block : { ...part, line: block.line, level: block.level, images: [] };
      checkCount('writtenLines', lines.push(...withOneMarker(lineOf(source, part, lines.at(-1)))));
    }
  }
  return lines;
}
