import type { Row } from '../common/reading.ts';

export interface Split {
  rows: Row[];
  /** The lines that were left out because a quotation mark opens a cell and nothing closes it. */
  strays: number[];
}

interface Cell {
  text: string;
  /** The place of the separator or line break after it. */
  end: number;
}

/** Reads cells as RFC 4180 does, and as people type them, where a library would let one quote swallow the file. */
class Scanner {
  readonly #text: string;
  readonly #separator: string;

  constructor(text: string, separator: string) {
    this.#text = text;
    this.#separator = separator;
  }

  endsLine(place: number): boolean {
    return place >= this.#text.length || this.#text[place] === '\n';
  }

  #endsCell(place: number): boolean {
    return this.endsLine(place) || this.#text.startsWith(this.#separator, place);
  }

  #pastSpaces(from: number): number {
    let place = from;
    while (this.#text[place] === ' ' && !this.#endsCell(place)) place++;
    return place;
  }

  /** A cell in quotes, in which a quote is written as `escaped`. */
  #quoted(open: number, escaped: '""' | '\\"'): Cell | undefined {
    const text = this.#text;
    let close = open + 1;
    for (; close < text.length; close++) {
      if (text[close] === escaped[0] && text[close + 1] === '"') close++;
      else if (text[close] === '"') break;
      else if (escaped !== '""' && text[close] === '\n') return undefined;
    }
    const end = this.#pastSpaces(close + 1);
    if (close >= text.length || !this.#endsCell(end)) return undefined;
    return { text: text.slice(open + 1, close).replaceAll(escaped, '"'), end };
  }

  /** `"Hamlet" is by whom?`, or a quoted cell whose inner quotes were not doubled. */
  #looselyQuoted(open: number): Cell | undefined {
    let inside = true;
    let end = open + 1;
    for (; inside || !this.#endsCell(end); end++) {
      if (this.endsLine(end)) return undefined;
      if (this.#text[end] !== '"') continue;
      if (inside && this.#text.endsWith(this.#separator, this.#text[end - 1] === ' ' ? end - 1 : end)) return undefined;
      inside = !inside;
    }
    const text = this.#text.slice(open, end).trim();
    const wrapped = /^"[^"]* "/.test(text) && text.endsWith('"');
    return { text: wrapped ? text.slice(1, -1) : text, end };
  }

  cell(start: number): Cell | undefined {
    const open = this.#pastSpaces(start);
    if (this.#text[open] === '"') {
      return this.#quoted(open, '""') ?? this.#quoted(open, '\\"') ?? this.#looselyQuoted(open);
    }
    let end = open;
    while (!this.#endsCell(end)) end++;
    return { text: this.#text.slice(start, end), end };
  }

  record(start: number): { cells: string[]; end: number } | undefined {
    const cells: string[] = [];
    for (let cell = this.cell(start); cell; cell = this.cell(cell.end + this.#separator.length)) {
      cells.push(cell.text);
      if (this.endsLine(cell.end)) return { cells, end: cell.end };
    }
    return undefined;
  }
}

/** Two stray quotes can pass for one cell of several lines, but then each line is a whole row by itself. */
function areWholeRows(lines: string[], cells: string[], separator: string, width: number): boolean {
  if (lines.length < 2 || width < 2 || lines.length + width < 5) return false;
  const holdsRow = (cell: string): boolean => cell.includes('\n') && cell.split(separator).length >= width;
  if (cells.length === width && !cells.some(holdsRow)) return false;
  return lines.every((line) => line.split(separator).length === width);
}

/** The rows of delimited text, without its blank lines. */
export function splitRows(text: string, separator: string): Split {
  const scanner = new Scanner(text, separator);
  const split: Split = { rows: [], strays: [] };
  // A broken record is read again from its second line. The allowance keeps that from happening without end.
  let retries = 100;
  for (let start = 0, line = 1; start < text.length; ) {
    const lineEnd = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    const record = retries > 0 ? scanner.record(start) : lineOnly(text.slice(start, lineEnd), separator, lineEnd);
    const lines = record && record.end > lineEnd ? text.slice(start, record.end).split('\n') : [''];
    if (
      record &&
      !areWholeRows(lines, record.cells, separator, split.rows.at(-1)?.cells.length ?? record.cells.length)
    ) {
      if (record.cells.some((cell) => cell.trim())) split.rows.push({ line, cells: record.cells });
      start = record.end + 1;
      line += lines.length;
    } else {
      split.strays.push(line++);
      start = lineEnd + 1;
      retries--;
    }
  }
  return split;
}

function lineOnly(line: string, separator: string, end: number): { cells: string[]; end: number } | undefined {
  const record = new Scanner(line, separator).record(0);
  return record && { cells: record.cells, end };
}
