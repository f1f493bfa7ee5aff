import type { Row } from '../common/reading.ts';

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
  let line = 1;
  for (let at = 0; at < text.length; ) {
    const [start, cells] = [at, [] as string[]];
    for (let more = true; more; ) {
      const close = text[at] === '"' ? closingQuote(text, at) : -1;
      const quoted = close > 0 && endsCell(close + 1);
      let end = quoted ? close + 1 : at;
      while (!endsCell(end)) end++;
      cells.push(quoted ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end));
      more = end < text.length && !text.startsWith(card, end);
      at = end + (more ? side : card).length;
    }
    while (cells.at(-1)?.trim() === '') cells.pop();
    if (cells.length > 0) rows.push({ line, cells });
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
