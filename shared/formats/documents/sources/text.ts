// Plain text and Markdown. People type both by the line, so each line is a block, and keeps its own number or letter.
import { escapeUTF8 } from 'entities';
import type { Marked, MarkedExtension } from 'marked';
import { share } from '../../../core/lists.ts';
import { onDemand } from '../../../core/on-demand.ts';
import { refuse } from '../../../core/problem.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import { checkCount, linesOf } from '../../common/bounds.ts';
import { isMarkup } from '../../common/clean.ts';
import type { Sheet } from '../../common/reading.ts';
import { filled } from '../../common/rows.ts';
import { type Block, type Document, tableBelow } from './blocks.ts';
import { htmlDocument } from './html.ts';

const MARKDOWN = /^#{1,6} |^ *```|(?<![\w*])\*\*[^\s*][^*\n]{0,1000}\*\*|^ *[-*] \[[ x]\] |<details|!\[[^[\]\n]*\]\(/im;
const CELLS = /\S[^\s.)]\t|"[,;]\S|[,;]"|[\p{L}?*][,;]\S/u;
const MARKUP = /[*_`<&\\#>~[!]/g;
/** Marks take far longer to read than words. This many are enough for 20,000 questions as a chatbot writes them. */
const MOST_MARKS = 300_000;
const MOST_MARKS_IN_LINE = 200;
const LONGEST_MARKED_LINE = 3000;
/** The settings at the top of a Markdown page. */
const FRONT_MATTER = /^---\n[a-z_]+:.{0,3000}?\n---$/msy;
const FENCE = /^\s*(?:```|~~~)[^`]*$/;
const RULE = /^\s*([-=_*—─~])(?: ?\1){2,}\s*$/;
const TABLE_RULE = /^[\s|:]*-[\s|:-]*$/;
/** What Markdown would take for its own marks: TeX, a blank to fill in, `__init__`, and the star of a product. */
const LITERAL =
  /^(?:\\\(.+?\\\)|\\\[(?![\w ]*\\\]).+?\\\]|\$\$.+?\$\$|\$[^\s$][^$]*(?<!\s)\$(?!\d)|_{3,}|__[a-z]+__|\d+(?:\*+\d+)+)/;
const STARRED_CHOICE = /^\*(?=\(?[a-h][.)] )(?!.*\*$)/i;
const PRODUCT = /^\*(?=[\w(])/;

const none = (): undefined => undefined;

/**
 * marked is given one line at a time, and leaves lists alone. Given a whole file it would drop the authors' numbers,
 * take the choices above a rule for a heading, and need time that grows with the square of a long list item.
 */
const BY_LINE: MarkedExtension = {
  tokenizer: { list: none, code: none, def: none, html: none, url: none },
  extensions: [
    {
      name: 'literal',
      level: 'inline',
      start: (source) => /\\[([]|\$|__|\d\*/.exec(source)?.index,
      tokenizer(source, before) {
        const followsTerm = /[\w)]$/.test(before.at(-1)?.raw.slice(-1) ?? '');
        const [raw] = LITERAL.exec(source) ?? (followsTerm ? PRODUCT : STARRED_CHOICE).exec(source) ?? [];
        return raw ? { type: 'literal', raw } : undefined;
      },
      renderer: ({ raw }) => escapeUTF8(raw),
    },
  ],
};
/** A tag that is the subject of a question, as in "What does <p> do?" or "List<String>", must stay. */
const TAGS_AS_TEXT: MarkedExtension = { tokenizer: { tag: none } };
const WRAPPER = /<\/?(?:details|summary)\b|^<\/?\w+>$|<!--|<br>$/;

const markdown = onDemand((): Record<'withTags' | 'withoutTags', Marked> => {
  const { Marked }: typeof import('marked') = require('marked');
  return { withTags: new Marked(BY_LINE), withoutTags: new Marked(BY_LINE, TAGS_AS_TEXT) };
});

function shown(source: string): Block[] {
  const hasTags = WRAPPER.test(source) || isMarkup(source);
  const html = markdown()[hasTags ? 'withTags' : 'withoutTags'].parse(source, { async: false });
  return htmlDocument(html.trimEnd()).blocks;
}

class LineReader {
  readonly blocks: Block[] = [];
  readonly tables: Sheet[] = [];
  #gap: Block['gap'];
  #marks = 0;
  #cells = 0;
  /** The indent of the fence that is open. */
  #fence: number | undefined;
  #table: Sheet | undefined;
  readonly #isMarkdown: boolean;

  constructor(isMarkdown: boolean) {
    this.#isMarkdown = isMarkdown;
  }

  read(source: string, line: number): void {
    const text = source.trim();
    const level = source.length - source.trimStart().length;
    if (!text.startsWith('|')) this.#table = undefined;
    if (FENCE.test(source) && !RULE.test(source)) this.#fence = this.#fence === undefined ? level : undefined;
    else if (!text) this.#gap ??= 'blank';
    else if (this.#fence !== undefined) {
      this.#add({ line, text: source.slice(Math.min(level, this.#fence)), looks: '', level, isCode: true, images: [] });
    } else if (RULE.test(text.slice(0, 200))) this.#rule(line);
    else if (this.#isMarkdown && text.startsWith('|')) this.#row(text, line);
    else for (const block of this.#blocksOf(text)) this.#add(Object.assign(block, { line, level }));
  }

  #blocksOf(text: string): Block[] {
    const marks = this.#isMarkdown && text.length <= LONGEST_MARKED_LINE ? (text.match(MARKUP)?.length ?? 0) : 0;
    // Handing a line to marked costs as much as two more marks.
    if (marks > 0) this.#marks += marks + 2;
    if (this.#marks > MOST_MARKS) refuse('too_large', words.tooMuchMarkup());
    return marks > 0 && marks <= MOST_MARKS_IN_LINE
      ? shown(text)
      : [{ line: undefined, text, looks: '', level: 0, images: [] }];
  }

  /** A rule right below a line that stands alone underlines it, as a heading. */
  #rule(line: number): void {
    const above = this.blocks.at(-1);
    const isAlone = above?.line === line - 1 && (above.gap || this.blocks.length === 1);
    if (isAlone) above.heading ??= 1;
    this.#gap = isAlone ? 'blank' : 'rule';
  }

  #row(text: string, line: number): void {
    if (TABLE_RULE.test(text)) return;
    if (!this.#table) {
      this.#table = tableBelow(this.blocks);
      this.tables.push(this.#table);
    }
    const sources = text.replace(/^\||\|$/g, '').split(/(?<!\\)\|/, 200);
    const cells = sources.map((cell) => this.#blocksOf(cell.trim()).map((block) => block.text));
    this.#table.rows.push({ line, cells: cells.map((lines) => lines.join('\n')) });
    this.#cells += cells.length;
    checkCount('values', this.#cells);
    this.#add({ line, text: cells.flat().join('\t').trim(), looks: '', level: 0, isInTable: true, images: [] });
  }

  #add(block: Block): void {
    block.gap = this.#gap;
    this.#gap = undefined;
    checkCount('writtenLines', this.blocks.push(block));
  }
}

const firstLines = (text: string): string[] => filled(text.slice(0, 20_000).split('\n', 50));

/** The share of the first lines that are plainly rows of cells. */
export function shareOfRows(text: string): number {
  return share(firstLines(text), (line) => CELLS.test(line));
}

/** A card or a row may start with "#" too, so one mark does not make a file Markdown. */
function isMostlyMarkdown(text: string): boolean {
  const lines = firstLines(text);
  const marked = lines.filter((line) => MARKDOWN.test(line) || /^[-*] /.test(line));
  return marked.some((line) => line.startsWith('##')) || marked.length >= Math.max(2, lines.length * 0.3);
}

/** A chatbot may put its whole reply in a fence, as if it were code. */
export function unfenced(text: string): string {
  const [before = '', inside = '', after = '', more] = text.split(/^```.*$/m, 4);
  const isWhole = more === undefined && inside.length > 2 * (before.length + after.length);
  return isWhole && !/^\s*\W?A[.)]|answer/im.test(after.slice(0, 500)) ? before.replace(/.+/g, '') + inside : text;
}

export function textDocument(text: string, name = ''): Document {
  const isNamed = /\.(?:md|markdown)$/i.test(name);
  const hasMarks = isNamed || (MARKDOWN.test(text) && shareOfRows(text) < 0.5);
  const isMarkedUp = isNamed || (hasMarks && isMostlyMarkdown(text));
  const reader = new LineReader(hasMarks);
  const body = text.replace(FRONT_MATTER, (settings) => settings.replace(/.+/g, ''));
  for (const [place, source] of linesOf(body).entries()) reader.read(source.trimEnd(), place + 1);
  return { blocks: reader.blocks, tables: reader.tables, isMarkedUp };
}
