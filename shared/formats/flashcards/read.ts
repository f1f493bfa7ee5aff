import { LIMITS } from '../../core/limits.ts';
import fileWords from '../../messages/en/server/formats/files.ts';
import words from '../../messages/en/server/formats/flashcards.ts';
import type { Message } from '../../messages/message.ts';
import { checkCount } from '../common/bounds.ts';
import { plainText } from '../common/clean.ts';
import type { Draft, FormatName, Reading, Row, TextReader, Warning } from '../common/reading.ts';
import { excerpt, isFull, isTotal } from '../common/rows.ts';
import { markDoubt, markOf, nameOf, previewOf } from '../tables/doubts.ts';
import { wordsIn } from '../tables/shapes.ts';
import { clozeDrafts, isCloze, type Note, readAnki } from './anki.ts';
import { hasHeading, namesSides } from './heading.ts';
import { findLayout, hardBreaks, splitCards } from './layout.ts';
import { shorterSideAnswers } from './sides.ts';

const ATTACHMENT = /\[sound:[^[\]]*\]|<img\b[^<>]*>/gi;
/** A longer side is too long to be asked, so nothing more is joined to it. */
const LONGEST_SIDE = LIMITS.questionLength;

function deck(format: FormatName, notes: Note[], warnings: Warning[]): Reading {
  const [cards, gaps]: [Draft[], Draft[]] = [[], []];
  for (const { line, category, cells } of notes) {
    const warn = (message: Message): void => void warnings.push({ line, message });
    const [front = '', back = '', ...rest] = cells.map((cell) => cell.replace(ATTACHMENT, ' '));
    const made = isCloze(front) ? clozeDrafts(front) : undefined;
    if (cells.slice(0, 2).some((cell) => cell.search(ATTACHMENT) >= 0)) warn(words.attachment());
    if (isTotal({ line, cells })) warn(fileWords.total());
    else if (made && !Array.isArray(made)) warn(made);
    else if (made) gaps.push(...made.map((draft) => ({ ...draft, line, category, note: back })));
    else if (!front.trim() || !back.trim()) warn(words.oneSide({ text: plainText(front + back).slice(0, 60) }));
    else {
      if (rest.some((cell) => cell.trim())) warn(words.moreFields());
      cards.push({ line, category, text: front, answer: back });
    }
    checkCount('questions', cards.length + gaps.length);
  }
  const drafts = [...shorterSideAnswers(cards, warnings), ...gaps].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { format, drafts, warnings, twoSided: cards.length > 0 };
}

/** Joins a card's cells back into two, since a definition may have the separator in it. */
function twoSides({ line, cells }: Row, side: string, warnings: Warning[]): Row {
  if (cells.length <= 2 || side === '\t') return { line, cells };
  const asked = cells.slice(0, -1).findIndex((cell) => /[?？]$/.test(cell));
  const breaks = asked < 0 ? hardBreaks(cells, side) : [asked + 1];
  if (breaks.length !== 1)
    warnings.push({ line, message: words.partedAtFirst({ side: nameOf(side), sideMark: markOf(side) }) });
  const at = breaks[0] ?? 1;
  return { line, cells: [cells.slice(0, at).join(side), cells.slice(at).join(side)] };
}

/** Quizlet does not quote a definition of several lines. A title or a lone term is short, and is left by itself. */
function withContinuations(rows: Row[], warnings: Warning[]): Row[] {
  const cards: Row[] = [];
  for (const [place, { line, cells }] of rows.entries()) {
    const [[term, back], [text = '']] = [cards.at(-1)?.cells ?? [], cells];
    const follows = cells.length === 1 && rows[place - 1]?.line === line - 1 && cards.at(-1)?.cells.length === 2;
    const isOpen = follows && term && back && back.length <= LONGEST_SIDE && wordsIn(back) > 2;
    if (isOpen && (wordsIn(text) > 4 || !/^\p{Lu}/u.test(text))) {
      cards.at(-1)?.cells.splice(1, 1, `${back} ${text}`);
      warnings.push({ line, message: words.continued() });
    } else cards.push({ line, cells });
  }
  return cards;
}

export const readFlashcards: TextReader = (text, { separator, columns, header }) => {
  if (columns || header !== undefined) return undefined;
  const anki = readAnki(text, separator);
  if (anki) return { ...deck('anki', anki.notes, []), title: anki.title };
  const lines = text.trim().split('\n', 200);
  if (lines.filter(isCloze).length > lines.filter((line) => line.trim()).length / 3)
    return deck('anki', splitCards(text, separator ?? '\t'), []);

  // Excel's note of the separator is not a card.
  const body = text.replace(/^sep=.$/im, '');
  const layout = findLayout(body, separator);
  if (!layout) return undefined;
  const { side, card } = layout;
  const rows = splitCards(body, side, card);
  const isGrid = card === '\n' && /^[\t,;|]$/.test(side);
  if (isGrid && hasHeading(rows)) return undefined;
  // Empty cells double a table's separator in every row but that of its headings.
  const single = /^([\t,;|])\1+$/.exec(side)?.[1];
  if (single && !lines[0]?.includes(side) && hasHeading(splitCards(body, single))) return undefined;
  const warnings: Warning[] = [];
  const [first] = rows;
  const isHeaded = namesSides(rows);
  const isShort = first?.cells.every((cell) => /^[^?=\d]{1,30}$/.test(cell.trim()));
  const more =
    first && isShort && !isHeaded ? words.maybeHeading({ text: excerpt(first.cells.join(' / ')) }) : undefined;
  const marks = { side: nameOf(side), sideMark: markOf(side), card: nameOf(card), cardMark: markOf(card) };
  if (!separator) warnings.push({ message: (card === '\n' ? words.parted : words.partedInOneLine)(marks), more });
  if (isHeaded) warnings.push({ line: rows.shift()?.line, message: words.heading() });
  const doubt = markDoubt(rows, side);
  const whole = side === '\t' ? withContinuations(rows, warnings) : rows;
  const cards = whole.map((row) => twoSides(row, side, warnings));
  const reading = deck('flashcards', cards, warnings);
  if (!doubt || separator) return reading;
  const table = previewOf({ roles: ['text', 'answer'], sample: cards.filter(isFull), separator: side });
  return { ...reading, doubt, table };
};
