import type { Problem } from '../../shared/core/problem.ts';
import type { Imported, ImportOptions, Unsure } from '../../shared/formats/common/contract.ts';
import { problemOf } from '../api.ts';
import { importFile } from './requests.ts';

export interface Paste {
  text: string;
  /** The clipboard's HTML, if it may say more than the text does. */
  html?: string | undefined;
}

/** What an import begins with. */
export type Source = File | Paste;

/** What came of reading a source. It has `imported` or `problem`. */
export interface Outcome {
  options: ImportOptions;
  imported?: Imported;
  problem?: Problem & Unsure;
  /** It was read as lines of text, which a separator could part in another way. */
  isLines: boolean;
}

/** How a PDF, markup or JSON starts, or a byte that only a binary file has. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_LINES = /^%PDF|^\s*(?:[<{]|\[\s*[[{])|[\x01-\x03\x05-\x08]|\0\0/;

/**
 * Bold, highlights and automatic numbers are only in the clipboard's HTML. That is used if it is prose, with paragraphs,
 * lists or emphasis outside any table or code block. Cells and code are better read from their plain text.
 */
export function pasteOf(text: string, html: string): Paste {
  const outside = html.replace(/<(table|pre)[\s>].*<\/\1>/gis, '');
  return /<(?:p|li|b|strong|mark)[\s>]/i.test(outside) ? { text, html } : { text };
}

async function outcomeOf(file: File, options: ImportOptions, encoding = options.encoding): Promise<Outcome> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => '');
  const isLines = !NOT_LINES.test(start);
  try {
    return { options, isLines, imported: await importFile(file, { ...options, encoding }) };
  } catch (error) {
    return { options, isLines, problem: problemOf(error) };
  }
}

/** Whether the source itself was refused, rather than the server being busy or out of reach. */
export function isRefusal({ status }: Problem): boolean {
  return status >= 400 && status < 500 && status !== 429;
}

/**
 * A paste's plain text is used if its HTML was refused. It is also used if it reads faultlessly as another format, as
 * GIFT does that was typed in Word.
 */
export function isPlainBetter(html: Imported | undefined, plain: Imported | undefined): boolean {
  if (!html || !plain) return !html;
  const isFaultless = plain.warnings.length === 0 && plain.pack.questions.length >= html.pack.questions.length;
  return isFaultless && plain.format !== html.format;
}

/** Reads the source, again for each correction. */
export function readerOf(source: Source): (options: ImportOptions) => Promise<Outcome> {
  if (source instanceof File) return (options) => outcomeOf(source, options);
  // The encoding is named because Word's HTML may declare another, and the doctype because HTML is told by its start.
  const read = (text: string, options: ImportOptions): Promise<Outcome> =>
    outcomeOf(new File([text], ''), options, 'utf-8');
  const formatted = `<!doctype html>${source.html}`;
  // Corrections are made to what was shown, so the choice between the two is made once.
  let chosen = source.html ? undefined : source.text;
  return async (options) => {
    if (chosen !== undefined) return read(chosen, options);
    const [html, plain] = await Promise.all([read(formatted, options), read(source.text, options)]);
    const unanswered = [html, plain].find(({ problem }) => problem && !isRefusal(problem));
    if (unanswered) return unanswered;
    const isPlain = isPlainBetter(html.imported, plain.imported);
    chosen = isPlain ? source.text : formatted;
    return isPlain ? plain : html;
  };
}
