import { refuse } from '../../core/problem.ts';
import moodleWords from '../../messages/en/server/formats/moodle.ts';
import words from '../../messages/en/server/formats/packages.ts';
import { checkCount } from '../common/bounds.ts';
import type { Reading, TextReader, ZipReader } from '../common/reading.ts';
import { below, type Element, eachTree, rootOf, xmlIn } from '../files/xml.ts';
import { letterCounter } from '../files/zip.ts';
import { type Entry, readBank } from '../moodle/bank.ts';
import { entryOf, fieldOf } from './item.ts';

const ROOT = 'questestinterop';
const NEWER_ROOT = /^(qti-)?assessment-?(item|test)$/i;
const WANTED = { names: ['item', 'qtimetadatafield', 'sourcebank_ref'], prose: 'mattext' };

/** The questions of one or more QTI files, each a quiz or a bank. */
class Quizzes {
  /** By what they say, since a course's export has each question up to three times: twice in a quiz, and in a bank. */
  readonly #entries = new Map<string, Entry>();
  readonly #banks = { held: new Set<string | undefined>(), drawnFrom: new Set<string>() };
  readonly #countLetters = letterCounter();
  #parts = 0;
  #isCutShort = false;

  add(xml: string, hasLines: boolean): void {
    let bankTitle: string | undefined;
    eachTree(xml, WANTED, ({ element, line, above, whole }) => {
      checkCount('parts', ++this.#parts);
      if (element.name === 'sourcebank_ref') this.#banks.drawnFrom.add(element.text.trim());
      if (element.name === 'qtimetadatafield') bankTitle ??= fieldOf([element], 'bank_title');
      if (element.name !== 'item') return;
      const { ident, title = bankTitle } = above[1]?.attributes ?? {};
      this.#banks.held.add(ident);
      this.#count(element, title);
      const fault = whole ? undefined : moodleWords.unclosedTag;
      this.#keep({ ...entryOf(element), line: hasLines ? line : undefined, category: title, fault });
    });
    this.#isCutShort ||= !xml.includes(`${ROOT}>`, xml.length - 1000);
  }

  #count(item: Element, title = ''): void {
    const texts = below(item, 'mattext', 'matemtext', 'matimage', 'varequal').map(({ text }) => text);
    this.#parts += texts.length;
    this.#countLetters(title, ...texts);
  }

  #keep(entry: Entry): void {
    const { text, answers = [] } = entry;
    const key = [text.source, ...answers.map(({ source, credit }) => `${credit}${source}`)].join('\0');
    if (!this.#entries.has(key)) checkCount('questions', this.#entries.set(key, entry).size);
  }

  /** One quiz gives the pack its title, and several give their questions a category each. */
  reading(): Reading {
    const entries = [...this.#entries.values()];
    const titles = new Set(entries.map(({ category }) => category));
    const isOne = titles.size === 1;
    const reading = readBank('qti', isOne ? entries.map((entry) => ({ ...entry, category: undefined })) : entries);
    const { held, drawnFrom } = this.#banks;
    if ([...drawnFrom].some((bank) => !held.has(bank))) reading.warnings.unshift({ message: words.bankMissing() });
    if (this.#isCutShort) reading.warnings.push({ message: moodleWords.cutShort() });
    return { ...reading, title: isOne ? entries[0]?.category : undefined };
  }
}

export const readQti: TextReader = (text) => {
  const root = rootOf(text) ?? '';
  if (NEWER_ROOT.test(root)) refuse('invalid_file', words.newerQti());
  if (root !== ROOT) return undefined;
  const quizzes = new Quizzes();
  quizzes.add(text, true);
  return quizzes.reading();
};

/** A quiz's export, or a whole course's. Its files are known by their content, since manifests differ. */
export const readQtiZip: ZipReader = async (zip) => {
  if (zip.find(/(^|\/)imsmanifest\.xml$/).length === 0) return undefined;
  const xmlOf = xmlIn(zip);
  const quizzes = new Quizzes();
  const roots = new Set<string>();
  // Canvas keeps its banks in .qti files. They come last, so that a question is filed under its quiz.
  for (const name of [...zip.find(/\.xml$/), ...zip.find(/\.qti$/)]) {
    const xml = await xmlOf(name);
    const root = rootOf(xml) ?? '';
    roots.add(root);
    if (root === ROOT) quizzes.add(xml, false);
  }
  if (roots.has(ROOT)) return quizzes.reading();
  return refuse('invalid_file', [...roots].some((root) => NEWER_ROOT.test(root)) ? words.newerQti() : words.noQuiz());
};
