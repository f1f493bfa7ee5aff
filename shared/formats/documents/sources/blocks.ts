// What every kind of document is turned into, so that one reader can find the quiz in it.
import type { Embedded, Sheet } from '../../common/reading.ts';

/** The ways in which a stretch of text may stand out, as bits. A colour counts as a highlight. */
export const LOOKS = { bold: 1, highlight: 2, underline: 4, italic: 8 } as const;

/** Text, with one character in `looks` for each of its own, whose code holds its bits. Plain text has none. */
export interface Styled {
  text: string;
  looks: string;
}

export interface Image {
  source: string;
  alt: string | undefined;
}

/** One line of a document as it is shown. */
export interface Block extends Styled {
  /** Only a text file has lines that a person can look up. */
  line: number | undefined;
  /** How far it is indented, or how deep it is in lists. */
  level: number;
  /** It starts an item of a list whose markers are not in the text. */
  list?: 'number' | 'bullet' | undefined;
  /** From 1, for the largest. */
  heading?: number | undefined;
  isCode?: boolean | undefined;
  isInTable?: boolean | undefined;
  /** It is what a folded box shows until it is opened. */
  isLid?: boolean | undefined;
  /** What parts it from the block above. */
  gap?: 'blank' | 'rule' | undefined;
  images: Image[];
}

export interface Document {
  blocks: Block[];
  /** Its tables, whose text is in the blocks too. */
  tables: Sheet[];
  /** It was written in markup, so its text is only to be read from the blocks. */
  isMarkedUp: boolean;
  /** The pictures inside the file, by their sources, for someone who may upload them. */
  pictures?: Map<string, Embedded> | undefined;
}

/** Stands for a part of the text that could not be read, so that its question is not asked without it. */
export const UNREADABLE = '\ufffc';

/** A table that is named after the heading above it. */
export function tableBelow(blocks: Block[]): Sheet {
  return {
    name:
      blocks
        .slice(-3)
        .findLast(({ heading }) => heading)
        ?.text.slice(0, 200) ?? '',
    rows: [],
  };
}

/** A part of the text, without the white space at its ends. */
export function partOf({ text, looks }: Styled, from: number, to = text.length): Styled {
  const part = text.slice(from, to);
  const start = from + part.length - part.trimStart().length;
  const trimmed = part.trim();
  return { text: trimmed, looks: looks.slice(start, start + trimmed.length) };
}

/** The looks that most of the text has. */
export function looksOf({ text, looks }: Styled): number {
  let found = 0;
  for (const look of looks ? Object.values(LOOKS) : []) {
    let count = 0;
    for (let place = 0; place < looks.length; place++) if (looks.charCodeAt(place) & look) count++;
    if (count * 2 > text.length) found |= look;
  }
  return found;
}

/** Whether a colour, as CSS or Word writes it, was chosen to stand out. Black, white and greys were not. */
export function isVivid(colour: string): boolean {
  const hex = /^#?([\da-f]{2})([\da-f]{2})([\da-f]{2})\b/i.exec(colour);
  const rgb = /^rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)/.exec(colour);
  const parts = (hex ?? rgb)?.slice(1).map((part) => Number.parseInt(part, hex ? 16 : 10));
  if (parts) return Math.max(...parts) - Math.min(...parts) > 35;
  return /red|green|lime|yellow|blue|cyan|aqua|orange|purple|pink|fuchsia|magenta/i.test(colour);
}
