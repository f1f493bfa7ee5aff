// A game downloaded from JeopardyLabs: a web page whose grid has a row of categories, then rows of cells.
import { Parser } from 'htmlparser2';
import { groupBy } from '../../core/lists.ts';
import { refuse } from '../../core/problem.ts';
import moodleWords from '../../messages/en/server/formats/moodle.ts';
import openingWords from '../../messages/en/server/formats/opening.ts';
import words from '../../messages/en/server/formats/packages.ts';
import type { Message } from '../../messages/message.ts';
import { checkCount } from '../common/bounds.ts';
import { tidy } from '../common/clean.ts';
import type { Reading, TextReader } from '../common/reading.ts';
import { contentOf } from '../moodle/markup.ts';
import { settleBoard } from '../tables/board.ts';

const DEEPEST = 256;
/** The classes of the elements that hold text. As on television, the front is called the answer, and is the clue. */
const PARTS = ['cat-cell', 'cell-inner', 'front', 'back'] as const;
type Part = (typeof PARTS)[number] | 'title';

/** Each part is HTML. */
interface Cell {
  category: string | undefined;
  value: string;
  front?: string;
  back?: string;
}

function boardOf(html: string): { title: string; cells: Cell[] } {
  const [categories, cells]: [string[], Cell[]] = [[], []];
  let open: { part: Part; depth: number; start: number; category: string | undefined } | undefined;
  let [title, depth, column] = ['', 0, -1];

  function take(part: Part, content: string, category: string | undefined): void {
    const cell = cells.at(-1);
    if (part === 'title') title ||= content;
    else if (part === 'cat-cell') checkCount('questions', categories.push(wordsOf(content)));
    else if (part === 'cell-inner') {
      checkCount('questions', cells.push({ category: category ?? categories[column], value: content }));
    } else if (cell) cell[part] ??= content;
  }

  const parser: Parser = new Parser({
    onopentag(tag, { class: names = '', 'data-category': category }): void {
      if (++depth > DEEPEST) refuse('invalid_file', openingWords.damaged());
      const classes = names.split(/\s+/, 20);
      if (classes.includes('grid-row')) column = -1;
      if (classes.includes('grid-cell')) column++;
      const part = tag === 'title' ? tag : PARTS.find((name) => classes.includes(name));
      if (part) open ??= { part, depth, start: parser.endIndex + 1, category };
    },
    onclosetag(): void {
      if (open?.depth === depth--) {
        take(open.part, html.slice(open.start, parser.startIndex), open.category);
        open = undefined;
      }
    },
  });
  parser.end(html);
  return { title: wordsOf(title).replace(/ Jeopardy Template$/, ''), cells };
}

function wordsOf(html: string): string {
  return tidy(contentOf({ source: html, format: 'html' }).text);
}

export const readJeopardyLabs: TextReader = (html) => {
  if (!/^\s*</.test(html) || !html.includes('grid-row-questions')) return undefined;
  const { title, cells } = boardOf(html);
  if (!cells.some(({ front }) => front !== undefined)) return undefined;

  const reading: Reading = { format: 'jeopardyLabs', title, drafts: [], warnings: [], verbatim: true };
  const messages: Message[] = [];
  for (const { front = '', back = '', ...cell } of cells) {
    const { text, media } = contentOf({ source: front, format: 'html' });
    const { text: answer } = contentOf({ source: back, format: 'html' });
    const [category, price] = [tidy(cell.category?.slice(0, 1000) ?? ''), wordsOf(cell.value)];
    const place = { theme: category.slice(0, 60), price: price.slice(0, 10) };
    const shown = media.find(Boolean);
    if (media.length > Number(Boolean(shown && text)))
      messages.push((text ? words.mediaLeftOut : words.onlyMedia)(place));
    // A board is downloaded whole, with the cells that its author left blank.
    if (!text && (media.length > 0 || !answer)) continue;
    reading.drafts.push({ text, answer, category, value: Number(price.replace(/\D/g, '')) || undefined, media: shown });
  }
  // The page goes row by row, and a pack goes category by category.
  reading.drafts = [...groupBy(reading.drafts, ({ category }) => category).values()].flat();
  settleBoard(reading.drafts, messages);
  if (/<html/i.test(html) && !/<\/html/i.test(html)) messages.push(moodleWords.cutShort());
  return { ...reading, warnings: messages.map((message) => ({ message })) };
};
