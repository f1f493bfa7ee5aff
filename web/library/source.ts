import type { Problem } from '../../shared/core/problem.ts';
import type { Imported, ImportOptions, Unsure } from '../../shared/formats/common/contract.ts';
import { problemOf } from '../api.ts';
import { importFile } from './requests.ts';

export interface Paste {
  text: string;
  /** The clipboard's HTML, if it may say more than the text does. */
  html?: string | undefined;
  /** For its pack, if the person has said what it is about. */
  title?: string | undefined;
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
  /** It was read from a paste's HTML, so the paste's text may lack what marks the answers. */
  isFormatted?: boolean;
}

type Verdict = Pick<Outcome, 'imported' | 'problem'>;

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

/** Whether it was taken for a quiz that is written out, be it read or refused. */
function isWrittenQuiz({ imported, problem }: Verdict): boolean {
  return (imported ?? problem)?.formatId === 'document';
}

/**
 * A paste's plain text is used if nothing was made of its HTML. Otherwise it must read faultlessly. In place of a quiz
 * that was refused it must name its answers, and not merely pair its lines. In place of one that was read it must be
 * in another format, as GIFT is that was typed in Word.
 */
export function isPlainBetter(html: Verdict, { imported: plain }: Verdict): boolean {
  if (!html.imported && !isWrittenQuiz(html)) return true;
  if (!plain || plain.warnings.length > 0) return false;
  if (!html.imported) return !plain.twoSided;
  return (
    plain.formatId !== html.imported.formatId && plain.pack.questions.length >= html.imported.pack.questions.length
  );
}

/** Reads the source, again for each correction. */
export function readerOf(source: Source): (options: ImportOptions) => Promise<Outcome> {
  if (source instanceof File) return (options) => outcomeOf(source, options);
  // The encoding is named because Word's HTML may declare another, and the doctype because HTML is told by its start.
  const read = async (isFormatted: boolean, options: ImportOptions): Promise<Outcome> => {
    const file = new File([isFormatted ? `<!doctype html>${source.html}` : source.text], '');
    return { ...(await outcomeOf(file, options, 'utf-8')), isFormatted };
  };
  // Corrections are made to what was shown, so the choice between the two is made once.
  let isFormatted = source.html ? undefined : false;
  return async (options) => {
    if (isFormatted !== undefined) return read(isFormatted, options);
    const [html, plain] = await Promise.all([read(true, options), read(false, options)]);
    const unanswered = [html, plain].find(({ problem }) => problem && !isRefusal(problem));
    if (unanswered) return unanswered;
    isFormatted = !isPlainBetter(html, plain);
    return isFormatted ? html : plain;
  };
}

/** Whether a separator could make something else of it. In a line that only asks, there is nothing to part. */
export function isSeparable(outcome: Outcome): boolean {
  const { imported, problem, options, isLines } = outcome;
  if (options.separator) return true;
  if (!isLines || isWrittenQuiz(outcome)) return false;
  if (imported) return Boolean(imported.table) || imported.twoSided;
  const [column, another] = problem?.table?.columns ?? [];
  const onlyAsks = !another && column?.samples.some((line) => /[?？؟]$/.test(line));
  return problem?.code === 'invalid_file' && !onlyAsks;
}
