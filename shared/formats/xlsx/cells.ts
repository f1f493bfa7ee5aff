import type { Script } from '../../core/scripts.ts';
import { checkCount } from '../common/bounds.ts';
import { unescapeOffice } from '../common/cell-escapes.ts';
import { aligned, type SheetBuilder } from '../common/sheet-builder.ts';
import { type Attributes, type Visitor, walk } from '../files/xml.ts';
import { letterCounter } from '../files/zip.ts';
import type { ShowNumber } from './number-formats.ts';

/** What a workbook's sheets share. */
export interface Book {
  strings: string[];
  showNumber: ShowNumber;
  builder: SheetBuilder;
}

const ALIGNMENTS = new Map<string | undefined, Script>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

interface TextRuns extends Required<Omit<Visitor, 'text'>> {
  /** What has been gathered since the last call. */
  take(): string;
}

/** Gathers a cell's value, or its text, which comes in a run for each change of font. */
function textRuns(): TextRuns {
  let gathered = '';
  let script: Script | undefined;
  const countLetters = letterCounter();
  return {
    open(name, { val }) {
      if (name === 'vertAlign') script = ALIGNMENTS.get(val);
    },
    close(name, text, parent) {
      // `rPh` holds a pronunciation guide, which is not part of the text.
      if (name === 'v' || (name === 't' && parent !== 'rPh')) {
        countLetters(text);
        gathered += aligned(text, script);
      }
      if (name === 'r') script = undefined;
    },
    take() {
      const text = gathered;
      gathered = '';
      return text;
    },
  };
}

function decoded(text: string): string {
  return unescapeOffice(text).replace(/\r\n?/g, '\n').normalize('NFC');
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const runs = textRuns();
  walk(xml, {
    open: runs.open,
    close(name, text, parent) {
      runs.close(name, text, parent);
      if (name === 'si') checkCount('values', strings.push(decoded(runs.take())));
    },
  });
  return strings;
}

function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,4}/.exec(reference.toUpperCase())?.[0];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function shown(value: string, { t: type = 'n', s: style = '0' }: Attributes, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'e') return '';
  if (type === 'b') return /^(1|true)$/i.test(value) ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00:00(\.0+)?Z?$/, '');
  return type === 'n' && Number.isFinite(Number(value))
    ? book.showNumber(Number(value), Number(style))
    : decoded(value);
}

/** Reads a sheet into the book. A formula gives the result that was saved with it, and an error nothing. */
export function readCells(xml: string, book: Book): void {
  let [line, column, cell]: [number, number, Attributes] = [0, -1, {}];
  const runs = textRuns();
  walk(xml, {
    open(name, attributes, parent) {
      runs.open(name, attributes, parent);
      if (name === 'row' && parent === 'sheetData') {
        [line, column] = [/^[1-9]\d{0,8}$/.test(attributes.r ?? '') ? Number(attributes.r) : line + 1, -1];
      }
      if (name === 'c') [column, cell] = [columnOf(attributes.r) ?? column + 1, attributes];
      if (name === 'mergeCell') {
        const [, letters, top, bottom] = /^([A-Z]{1,2})(\d+):[A-Z]+(\d+)$/.exec(attributes.ref ?? '') ?? [];
        book.builder.merge({ column: columnOf(letters) ?? -1, top: Number(top), bottom: Number(bottom) });
      }
    },
    close(name, text, parent) {
      runs.close(name, text, parent);
      const value = name === 'c' && runs.take();
      if (value && column < book.builder.width) book.builder.put(line, column, shown(value, cell, book));
    },
  });
}
