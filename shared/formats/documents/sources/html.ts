import { Parser } from 'htmlparser2';
import { refuse } from '../../../core/problem.ts';
import { inScript, type Script } from '../../../core/scripts.ts';
import words from '../../../messages/en/server/formats/documents.ts';
import { checkCount } from '../../common/bounds.ts';
import type { Row, Sheet } from '../../common/reading.ts';
import { type Block, type Document, isVivid, LOOKS, partOf, tableBelow, UNREADABLE } from './blocks.ts';

type Attributes = Record<string, string | undefined>;

/** What an element passes on to those inside it. */
interface Context {
  looks: number;
  level: number;
  list?: Block['list'];
  heading?: number | undefined;
  isCode?: boolean;
  keepsLines?: boolean;
  isLid?: boolean;
  isHidden?: boolean;
  isTex?: boolean;
  script?: Script;
  table?: Sheet;
  row?: Row;
}

/** The parser slows down with depth. */
const DEEPEST = 200;
const LONGEST_CELL = 5000;
const BREAKS = /^(?:p|div|br|hr|li|[ou]l|d[ltd]|table|tr|h[1-6]|blockquote|pre|details|summary|section|legend|label)$/;
const HIDDEN = /^(?:head|title|script|style|template|svg|math|nav|footer|select|textarea|del)$/;
const LOOK_OF_TAG = new Map<string, number>([
  ['b', LOOKS.bold],
  ['strong', LOOKS.bold],
  ['mark', LOOKS.highlight],
  ['u', LOOKS.underline],
  ['ins', LOOKS.underline],
  ['i', LOOKS.italic],
  ['em', LOOKS.italic],
]);

/** A paste from Word or Google Docs has its looks in styles. Docs wraps all of it in a `<b>` that is not bold. */
function looksWithin(outer: number, tag: string, { style = '', color = '' }: Attributes): number {
  let looks = outer | (LOOK_OF_TAG.get(tag) ?? 0) | (color && isVivid(color) ? LOOKS.highlight : 0);
  for (const rule of style ? style.split(';', 50) : []) {
    const [name = '', value = ''] = rule.split(':', 2).map((part) => part.trim());
    if (name === 'font-weight') looks = /bold|[6-9]00/.test(value) ? looks | LOOKS.bold : looks & ~LOOKS.bold;
    else if (/^(?:color|background(?:-color)?)$/.test(name) && isVivid(value)) looks |= LOOKS.highlight;
    else if (value.startsWith('underline')) looks |= LOOKS.underline;
    else if (value === 'italic') looks |= LOOKS.italic;
  }
  return looks;
}

/** A lettered list is taken as bullets, which are lettered by their places anyway. */
function listOf(tag: string, { type = '', style = '' }: Attributes): Block['list'] {
  return tag === 'ul' || /^a$/i.test(type) || /-(?:alpha|latin)/.test(style) ? 'bullet' : 'number';
}

function contextWithin(outer: Context, tag: string, attributes: Attributes): Context {
  const context = { ...outer, looks: looksWithin(outer.looks, tag, attributes) };
  if (tag === 'ol' || tag === 'ul') return { ...context, level: outer.level + 1, list: listOf(tag, attributes) };
  if (tag === 'li' && /-(?:alpha|latin)/.test(attributes.style ?? '')) context.list = 'bullet';
  if (/^h[1-6]$/.test(tag)) context.heading = Number(tag[1]);
  if (tag === 'pre') context.isCode = true;
  if (tag === 'pre' || /white-space: ?(?:pre|break)/.test(attributes.style ?? '')) context.keepsLines = true;
  const script = /^su[pb]$/.exec(tag)?.[0] ?? /vertical-align: ?(su[pb])/.exec(attributes.style ?? '')?.[1];
  if (script) context.script = script as Script;
  if (tag === 'summary') context.isLid = true;
  if (HIDDEN.test(tag) || attributes['aria-hidden'] === 'true') context.isHidden = true;
  // Maths that is copied from a page is drawn twice over, and has the TeX that it was made from in this element.
  if (attributes.encoding === 'application/x-tex') return { ...context, isHidden: false, isTex: true };
  return context;
}

/** A page may be laid out in one cell, which is then of no use as a cell. */
function addToCell({ cells }: Row, text: string): void {
  const cell = cells.at(-1);
  if (cell !== undefined && cell.length < LONGEST_CELL) cells[cells.length - 1] = cell + text;
}

/** Gathers blocks, and the cells of tables, from the parser's events. A table's row is one block, with tabs in it. */
class BlockGatherer {
  readonly blocks: Block[] = [];
  readonly tables: Sheet[] = [];
  readonly #outer: Context[] = [];
  #context: Context = { looks: 0, level: 0 };
  #block: Block = BlockGatherer.#blank();
  /** A paragraph that ends with nothing in it is how a word processor leaves a blank line. */
  #isEmptyParagraph = false;
  #isEmptyBlock = true;
  #isEmptyCell = true;
  #cells = 0;
  #hasTex = false;

  static #blank(): Block {
    return { line: undefined, text: '', looks: '', level: 0, images: [] };
  }

  onopentag(tag: string, attributes: Attributes): void {
    if (this.#outer.push(this.#context) > DEEPEST) refuse('invalid_file', words.tooDeep());
    const context = contextWithin(this.#context, tag, attributes);
    // Words that are struck out after others are a correction. A choice that is struck out whole keeps its place.
    if (/^s(?:trike)?$/.test(tag) && /[:?]|\p{L}{2}/u.test(this.#block.text.slice(-40))) context.isHidden = true;
    this.#context = context;
    if (context.isHidden) return;
    if (tag === 'br' && this.#isEmptyBlock) this.#block.gap ??= 'blank';
    if (BREAKS.test(tag) && !this.#startsCell(tag)) this.#endBlock();
    if (tag === 'hr') this.#block.gap = 'rule';
    else if (tag === 'p') this.#isEmptyParagraph = !context.row;
    else if (tag === 'li') this.#block.list = context.list;
    else if (tag === 'input' && 'checked' in attributes) this.ontext('[x] ');
    else if (tag === 'img') this.#addImage(attributes);
    else this.#openInTable(tag, attributes);
  }

  ontext(source: string): void {
    const { isHidden, keepsLines, isTex, script } = this.#context;
    if (isHidden) return;
    if (isTex) this.#hasTex = true;
    // A word processor's blank is an underlined tab, or underlined spaces.
    if (this.#context.looks & LOOKS.underline && /^(?:\t|[ \u00a0]{3})[\t \u00a0]*$/.test(source)) {
      this.#add('_____');
      return;
    }
    // A line break in the HTML's own layout is a space.
    const lines = keepsLines ? source.split('\n') : [source.includes('\n') ? source.replace(/\s+/g, ' ') : source];
    for (const [place, line] of lines.entries()) {
      if (place > 0) this.#endBlock();
      this.#add(isTex ? `\\(${line}\\)` : script && line.trim() ? inScript(script, line) : line);
    }
  }

  onclosetag(tag: string): void {
    const { row, isHidden } = this.#context;
    // What is in a cell runs on to the next cell, unless another paragraph follows it in this one.
    if (BREAKS.test(tag) && !isHidden && (!row || tag === 'tr')) this.#endBlock();
    if (tag === 'p' && this.#isEmptyParagraph) this.#block.gap ??= 'blank';
    if (tag === 'li') this.#block.list = undefined;
    this.#context = this.#outer.pop() ?? this.#context;
    if (tag !== 'math') return;
    if (!this.#hasTex) this.ontext(UNREADABLE);
    this.#hasTex = false;
  }

  onend(): void {
    this.#endBlock();
  }

  #startsCell(tag: string): boolean {
    return (tag === 'p' || tag === 'div') && this.#context.row !== undefined && this.#isEmptyCell;
  }

  #openInTable(tag: string, { colspan = '' }: Attributes): void {
    const context = this.#context;
    if (tag === 'table') {
      context.table = tableBelow(this.blocks);
      checkCount('rows', this.tables.push(context.table));
    } else if (tag === 'tr' && context.table) {
      context.row = { line: context.table.rows.length + 1, cells: [] };
      checkCount('rows', context.table.rows.push(context.row));
    } else if ((tag === 'td' || tag === 'th') && context.row) {
      const span = /^\d$/.test(colspan) ? Math.max(Number(colspan), 1) : 1;
      context.row.cells.push(...Array<string>(span).fill(''));
      this.#cells += span;
      checkCount('values', this.#cells);
      this.#isEmptyCell = true;
      this.#add('\t', false);
    }
  }

  #addImage({ src, alt }: Attributes): void {
    if (src && this.#block.images.length < 2) this.#block.images.push({ source: src, alt: alt || undefined });
    this.#isEmptyParagraph = false;
  }

  #add(text: string, isInCell = true): void {
    const [block, { looks, level, heading, isCode, isLid, row }] = [this.#block, this.#context];
    if (text.trim()) {
      Object.assign(block, { level, heading, isCode, isLid, isInTable: row !== undefined });
      [this.#isEmptyParagraph, this.#isEmptyBlock, this.#isEmptyCell] = [false, false, false];
    }
    block.text += text;
    block.looks += String.fromCharCode(looks).repeat(text.length);
    if (isInCell && row) addToCell(row, text);
  }

  #endBlock(): void {
    const block = this.#block;
    const { row } = this.#context;
    if (row?.cells.at(-1)) addToCell(row, '\n');
    if (this.#isEmptyBlock && block.images.length === 0) {
      Object.assign(block, { text: '', looks: '' });
      return;
    }
    checkCount('writtenLines', this.blocks.push(block.isCode ? block : Object.assign(block, partOf(block, 0))));
    [this.#block, this.#isEmptyBlock] = [BlockGatherer.#blank(), true];
  }
}

/** Whether a file is a web page or a part of one. Text that merely has tags in it does not start and end with one. */
export function isHtml(text: string): boolean {
  if (/^\s*<(?:!doctype html|html|meta|head|body)\b/i.test(text)) return true;
  const hasMarkdown = /^#{1,6} |^```|^\*\*/m.test(text);
  const hasCells = /^.*>(?:\t|[,;])/.test(text);
  return (
    /^\s*</.test(text) &&
    text.trimEnd().endsWith('>') &&
    /<\/(?:p|div|li|tr|h\d|details)>/i.test(text) &&
    !hasMarkdown &&
    !hasCells
  );
}

export function htmlDocument(html: string): Document {
  const gatherer = new BlockGatherer();
  new Parser(gatherer).end(html);
  return { blocks: gatherer.blocks, tables: gatherer.tables, isMarkedUp: true };
}
