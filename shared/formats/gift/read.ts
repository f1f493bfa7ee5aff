import type { TextReader } from '../common/reading.ts';
import { readBank } from '../moodle/bank.ts';
import { type Block, blocksOf, CATEGORY, holdsAnswers } from './blocks.ts';
import { entryOf } from './entry.ts';

const LINES_OF_A_QUESTION = 6;
const NEARBY = 200;

const countLines = (text: string): number => text.split('\n').filter(Boolean).length;

/** How many lines of a block look like GIFT, rather than like rows or cards that happen to have braces. */
function giftLines({ body, groups }: Block): number {
  let lines = 0;
  for (const group of groups) {
    const { start, end } = group;
    const [before = '', inside] = [
      body
        .slice(Math.max(0, start - NEARBY), start)
        .split('\n')
        .at(-1),
      body.slice(start, end),
    ];
    const after = body.slice(end, end + NEARBY).split('\n', 1)[0] ?? '';
    const listed = /^\{\s*[=~]/.test(inside);
    const inCell = /\t|[,;|]["\p{L}]/u.test(after) || /[,;|]"?$/.test(before) || (!listed && /\t| - /.test(before));
    const essay = /^\{\s*(\}|####)/.test(inside) && end === body.length;
    if (!inCell && (essay || holdsAnswers(body, group)))
      lines += countLines(inside) + (end === body.length ? LINES_OF_A_QUESTION : Number(listed));
  }
  return Math.min(lines, countLines(body));
}

function isGift(blocks: Block[]): boolean {
  if (blocks.some(({ title, groups }) => title !== undefined && groups.length > 0)) return true;
  if (blocks.some(({ body }) => CATEGORY.test(body))) return true;
  const total = (count: (block: Block) => number): number => blocks.reduce((sum, block) => sum + count(block), 0);
  return total(giftLines) * 2.5 > total(({ body }) => countLines(body));
}

export const readGift: TextReader = (text, { columns, separator }) => {
  if (columns || separator || !text.includes('{')) return undefined;
  const blocks = blocksOf(text);
  return isGift(blocks) ? readBank('gift', blocks.map(entryOf)) : undefined;
};
