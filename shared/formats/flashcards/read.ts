import type { Warning } from '../common/contract.ts';
import { plainText } from '../common/clean.ts';
import { type Note, readAnki } from './anki.ts';
import { clozeDrafts, isCloze } from './cloze.ts';
import { namesSides } from './heading.ts';
import { findLayout } from './layout.ts';
import { shorterSideAnswers } from './sides.ts';
import { hardBreaks, splitCards } from './split.ts';
import type { Draft, Reading, Row, TextReader } from '../common/reading.ts';
import { quote } from '../common/rows.ts';
import { isTotal, TOTAL_SKIPPED } from '../tables/totals.ts';

const HEADING =
  /^(q|a|(question|answer|clue|response|term|definition|word|meaning|pregunta|respuesta|r[eé]ponse|frage|antwort)s?( text)?|front|back|prompt|(correct|right) answer|t[eé]rmino|definici[oó]n|terme|définition|begriff|vorderseite|rückseite|recto|verso|category|translation)$/i;
const ATTACHMENT = /\[sound:[^[\]]*\]|<img\b[^<>]*>/gi;
const NAMES: Record<string, string> = { '\t': 'a tab', ',': 'a comma', ';': 'a semicolon' };

function nameOf(separator: string): string {
  return NAMES[separator] ?? `"${separator.trim() || separator}"`;
}

function isHeading({ cells }: Row): boolean {
  return cells.length > 1 && cells.every((cell) => HEADING.test(cell.trim().replace(/:$/, '')));
}

/** A heading may come after a title, or have words of its own, as "Question (100 letters at most)" has. */
function hasHeading(rows: Row[]): boolean {
  const top = rows.slice(0, 12).filter(({ cells }) => cells.length > 1);
  const names = ({ cells }: Row): boolean =>
    cells.some(
      (cell) =>
        cell.length < 50 && /\b(question|answer|pregunta|respuesta|réponse|frage|antwort)[sn]?\b[^?.]*$/i.test(cell),
    );
  const [first, second] = top.map(names);
  return top.some(isHeading) || (first === true && second === false);
}

function deck(format: string, notes: Note[], warnings: Warning[]): Reading {
  const [cards, gaps]: [Draft[], Draft[]] = [[], []];
  for (const { line, category, cells } of notes) {
    const warn = (message: string): void => void warnings.push({ line, message });
    const [front = '', back = '', ...rest] = cells.map((cell) => cell.replace(ATTACHMENT, ' '));
    const made = isCloze(front) ? clozeDrafts(front) : undefined;
    if (cells.slice(0, 2).some((cell) => cell.search(ATTACHMENT) >= 0)) warn('Its picture or sound was left out.');
    if (isTotal({ line, cells })) warn(TOTAL_SKIPPED);
    else if (typeof made === 'string') warn(`Skipped: ${made}.`);
    else if (made) gaps.push(...made.map((draft) => ({ ...draft, line, category, note: back })));
    else if (!front.trim() || !back.trim())
      warn(`Skipped: "${plainText(front + back).slice(0, 60)}" has only one side.`);
    else {
      if (rest.some((cell) => cell.trim())) warn('Only its first two fields were read.');
      cards.push({ line, category, text: front, answer: back });
    }
  }
  const drafts = [...shorterSideAnswers(cards, warnings), ...gaps].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { format, drafts, warnings, twoSided: cards.length > 0 };
}

/** A definition may have the separator in it. */
function twoSides({ line, cells }: Row, side: string, warnings: Warning[]): Row {
  if (cells.length <= 2 || side === '\t') return { line, cells };
  const breaks = hardBreaks(cells, side);
  if (breaks.length !== 1)
    warnings.push({ line, message: `It has ${nameOf(side)} more than once, and was parted at the first.` });
  const at = breaks[0] ?? 1;
  return { line, cells: [cells.slice(0, at).join(side), cells.slice(at).join(side)] };
}

export const readFlashcards: TextReader = (text, { separator, columns, header }) => {
  if (columns || header !== undefined) return undefined;
  const anki = readAnki(text, (body) => findLayout(body, undefined)?.side ?? '\t', separator);
  if (anki) return { ...deck('Anki export', anki.notes, []), title: anki.title };
  const lines = text.trim().split('\n', 200);
  if (lines.filter(isCloze).length > lines.filter((line) => line.trim()).length / 3)
    return deck('Anki export', splitCards(text, separator ?? '\t'), []);

  // Excel's note of the separator is not a card.
  const body = text.replace(/^sep=.$/im, '');
  const layout = findLayout(body, separator);
  if (!layout) return undefined;
  const { side, card } = layout;
  const rows = splitCards(body, side, card);
  const isGrid = card === '\n' && /^[\t,;|]$/.test(side);
  if (isGrid && hasHeading(rows)) return undefined;
  const warnings: Warning[] = [];
  const between = card === '\n' ? '' : `, and the cards by ${nameOf(card)}`;
  const [first] = rows;
  const isHeaded = first && (isHeading(first) || namesSides(rows));
  const isShort = first?.cells.every((cell) => /^[^?=\d]{1,30}$/.test(cell.trim()));
  const doubt =
    first && isShort && !isHeaded ? ` If ${quote(first.cells.join(' / '))} is a heading, delete that card.` : '';
  if (!separator)
    warnings.push({ message: `Read as flashcards, their sides parted by ${nameOf(side)}${between}.${doubt}` });
  if (isHeaded) warnings.push({ line: rows.shift()?.line, message: 'Skipped: it is a heading.' });
  return deck(
    'list of flashcards',
    rows.map((row) => twoSides(row, side, warnings)),
    warnings,
  );
};
