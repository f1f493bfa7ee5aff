import { best, groupBy, share } from '../../core/lists.ts';
import { checkCount } from '../common/bounds.ts';
import type { Row } from '../common/reading.ts';
import { commonest } from '../common/rows.ts';

/** Where the quoted cell that starts at `start` closes, or -1. */
function closingQuote(text: string, start: number): number {
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  return close;
}

/**
 * The cards that are not blank, with no empty cells at their ends. Anki quotes as CSV does and Quizlet never does,
 * so a quote counts only if it wraps a whole cell.
 */
export function splitCards(text: string, side: string, card = '\n'): Row[] {
  const rows: Row[] = [];
  const endsCell = (at: number): boolean => at >= text.length || text.startsWith(card, at) || text.startsWith(side, at);
  let [line, count] = [1, 0];
  for (let at = 0; at < text.length; ) {
    const [start, cells] = [at, [] as string[]];
    for (let more = true; more; ) {
      const close = text[at] === '"' ? closingQuote(text, at) : -1;
      const quoted = close > 0 && endsCell(close + 1);
      let end = quoted ? close + 1 : at;
      while (!endsCell(end)) end++;
      checkCount('values', ++count);
      cells.push(quoted ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end));
      more = end < text.length && !text.startsWith(card, end);
      at = end + (more ? side : card).length;
    }
    while (cells.at(-1)?.trim() === '') cells.pop();
    if (cells.length > 0) checkCount('rows', rows.push({ line, cells }));
    for (let index = start; index < at; index++) if (text[index] === '\n') line++;
  }
  return rows;
}

/** The places where the separator really parts two cells, and is not a sentence's ", " or the comma of "1,000". */
export function hardBreaks(cells: string[], side: string): number[] {
  const isSoft = (cell: string, index: number): boolean =>
    /^[,;:]$/.test(side) &&
    (/^\s/.test(cell) || (side === ',' && /^\d{3}(?!\d)/.test(cell) && /\d$/.test(cells[index - 1] ?? '')));
  return cells.flatMap((cell, index) => (index === 0 || isSoft(cell, index) ? [] : index));
}

/** What parts the sides of a card, and what parts the cards. */
interface Layout {
  side: string;
  card: string;
}

const SAMPLE = 20_000;
const GRID = ['\t', '|', ';', ','];
const SPACED = [' - ', ' – ', ' — ', ' = ', ' : ', ' / '];
const BARE = [':', '=', '–', '—', '→', '~', '#', '@', '*', '/', '-', '，', '：'];

/** The commonest runs of signs, such as "---" or "=>", which an author may have chosen. */
function customSeparators(text: string): string[] {
  const runs = text.match(/<[-=]+>|[-=]+>|(?<!https?:)([-=*#~|:;/@^%&>])\1+/g)?.filter((run) => run.length <= 20) ?? [];
  const ranked = [...groupBy(runs, (run) => run)].sort(([, one], [, other]) => other.length - one.length);
  return ranked.slice(0, 3).map(([run]) => run);
}

function hasManyColumns(text: string, side: string): boolean {
  const rows = splitCards(text, side);
  const width = commonest(rows.map(({ cells }) => cells.length));
  const usual = rows.filter(({ cells }) => cells.length === width).length;
  const isEven = width > 2 && usual * width > 8 && usual >= rows.length * 0.8;
  return isEven || share(rows, ({ cells }) => hardBreaks(cells, side).length > 1) >= 0.4;
}

/** Sentences with a comma or a dash in them, a list of questions, or lines that start "Q:" and "A:". */
function isProse(rows: Row[], side: string): boolean {
  const cards = rows.flatMap(({ cells: [front = '', ...rest] }) =>
    rest.length > 0 ? { front: front.trim(), back: rest.join(side).trimEnd() } : [],
  );
  const most = (test: (card: { front: string; back: string }) => boolean): boolean => share(cards, test) >= 0.5;
  const words = (text: string): number => text.trim().split(/\s+/).length;
  if (cards.length > 0 && share(cards, ({ front }) => /[?=]$/.test(front)) >= 0.8) return false;
  if (cards.length < 2 || most(({ back }) => back.endsWith('?'))) return true;
  if (most(({ front }) => /^(?:(?:q|a|question|answer)\s?\d*|[a-e]|\d{1,2}[.)]|https?)$/i.test(front))) return true;
  if (most(({ front, back }) => Math.min(words(front), words(back)) > 5)) return true;
  if (/^[,;]$/.test(side)) return most(({ back }) => /[.!]$/.test(back)) || cards.length < rows.length * 0.9;
  return side.length === 1 && side !== ':' && most(({ front, back }) => words(`${front} ${back}`) > 8);
}

function quotesCells(text: string, side: string): boolean {
  return text.startsWith('"') && text.includes(`"${side}"`);
}

/** How well a layout fits: 0 is not at all. */
function scoreOf(text: string, { side, card }: Layout, isChosen: boolean): number {
  if (!text.includes(side)) return 0;
  const rows = splitCards(text, side, card);
  const parted = share(rows, ({ cells }) => cells.length > 1 && cells[0]?.trim() !== '');
  const clean = share(rows, ({ cells }) => hardBreaks(cells, side).length === 1);
  if (card !== '\n' && (rows.length < 2 || clean < 0.7)) return 0;
  if (quotesCells(text, side) && parted === 1) return 1.1;
  if (isChosen || side === '\t') return parted >= 0.5 ? parted : 0;
  const isPunctuation = SPACED.includes(side) || BARE.includes(side) || (GRID.includes(side) && clean < parted / 2);
  if (parted < 0.6 || (isPunctuation && isProse(rows, side))) return 0;
  const once = share(rows, ({ cells }) => cells.length === 2);
  return parted * (isPunctuation ? 0.7 : 0.9) + Math.max(clean, once) * 0.1 - (BARE.includes(side) ? 0.05 : 0);
}

/** Undefined for a table of more than two columns, or for prose. */
export function findLayout(whole: string, chosen?: string): Layout | undefined {
  const text = whole.trim().slice(0, SAMPLE);
  const custom = customSeparators(text);
  const sides = chosen ? [chosen] : ['\t', ...custom, ...GRID.slice(1), ...SPACED, ...BARE];
  const bestOf = (cards: string[]): Layout | undefined => {
    const layouts = cards.flatMap((card) => sides.flatMap((side) => (side === card ? [] : { side, card })));
    const fits = new Map(layouts.map((layout) => [layout, scoreOf(text, layout, chosen !== undefined)]));
    return best(layouts, (layout) => fits.get(layout) ?? 0).find((layout) => fits.get(layout));
  };
  const runTogether = text.includes('\n') ? undefined : bestOf([';', ...custom, '|']);
  if (runTogether) return runTogether;
  const layout = bestOf(['\n']);
  const isQuoted = layout && quotesCells(text, layout.side);
  const grids = layout && (chosen || isQuoted || layout.side === '\t') ? [layout.side] : GRID;
  const isTable = grids.some(
    (side) => GRID.includes(side) && !layout?.side.includes(side.repeat(2)) && hasManyColumns(text, side),
  );
  return isTable ? undefined : layout;
}
