import words from '../../messages/en/server/formats/flashcards.ts';
import type { Message } from '../../messages/message.ts';
import { linesOf } from '../common/bounds.ts';
import type { Draft, Row } from '../common/reading.ts';
import { findLayout, splitCards } from './layout.ts';

export interface Note extends Row {
  category?: string | undefined;
}

const HEADER = /^"?#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,20} column):(.*)/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

/** Anki's "Notes in plain text", whose first lines say how it is laid out. The cells are only the note's own fields. */
export function readAnki(text: string, chosen?: string): { notes: Note[]; title: string | undefined } | undefined {
  if (!/^\s*"?#/.test(text)) return undefined;
  const lines = linesOf(text);
  const headers = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (!/^"?#/.test(line) && line.trim() !== '') break;
    const [, name, value = ''] = HEADER.exec(line) ?? [];
    // A spreadsheet pads these lines with separators.
    if (name) headers.set(name.toLowerCase(), /^[^\t,;"]+/.exec(value)?.[0].trim() || value.charAt(0));
    if (name?.toLowerCase() === 'columns') headers.set('columns', value);
    lines[index] = '';
  }
  if (headers.size === 0) return undefined;
  const body = lines.map((line) => (line.startsWith('# ') ? '' : line)).join('\n');
  const named = headers.get('separator') ?? /[\t;,|]/.exec(headers.get('columns') ?? '')?.[0] ?? '';
  const stated = SEPARATORS.get(named.toLowerCase()) ?? named.slice(0, 20);
  const side = chosen ?? (stated && body.includes(stated) ? stated : (findLayout(body)?.side ?? '\t'));
  const column = (name: string): number => Number(headers.get(`${name} column`)) - 1;
  const bookkeeping = ['guid', 'notetype', 'deck', 'tags'].map(column);
  const headings = headers.get('columns')?.toLowerCase().split(side) ?? [];
  const sides = [/^(front|question|term)$/, /^(back|answer|definition)$/].map((name) =>
    headings.findIndex((heading) => name.test(heading.trim())),
  );
  const fieldsOf = (cells: string[]): string[] =>
    sides.includes(-1)
      ? cells.filter((_cell, index) => !bookkeeping.includes(index))
      : sides.map((index) => cells[index] ?? '');
  const deckName = (path: string | undefined): string | undefined => path?.split('::').at(-1);
  const notes = splitCards(body, side).map(({ line, cells }) => ({
    line,
    cells: fieldsOf(cells),
    category: deckName(cells[column('deck')]),
  }));
  return { notes, title: deckName(headers.get('deck')) };
}

const DELETION = /\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\})[\s\S]){1,1000})\}\}/g;
const MOST_GAPS = 20;

export function isCloze(text: string): boolean {
  return /\{\{c\d+::/.test(text);
}

/** One question for each numbered gap, as Anki makes one card for each. Or a warning, if the note cannot be asked. */
export function clozeDrafts(note: string): Draft[] | Message {
  const gaps = [...note.matchAll(DELETION)];
  if (isCloze(note.replace(DELETION, ''))) return words.brokenGaps();
  if (gaps.length > MOST_GAPS) return words.tooManyGaps({ most: MOST_GAPS });
  if (note.includes('image-occlusion:')) return words.imageOcclusion();
  return [...new Set(gaps.map(([, number]) => number))].map((asked) => {
    const hidden = new Set<string>();
    const text = note.replace(DELETION, (_gap, number: string, inner: string) => {
      const [phrase = '', hint] = inner.split('::');
      if (number !== asked) return phrase;
      hidden.add(phrase);
      return hint ? `_____ (${hint})` : '_____';
    });
    return { text, answer: [...hidden].join(', ') };
  });
}
