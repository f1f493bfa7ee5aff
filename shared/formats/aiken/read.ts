import words from '../../messages/en/server/formats/moodle.ts';
import { tidy } from '../common/clean.ts';
import { answersAmong } from '../common/kinds.ts';
import { type Fault, type Reading, skipped, type TextReader } from '../common/reading.ts';
import { placesBy } from '../tables/right-choice.ts';

interface Line {
  line: number;
  text: string;
}

/** A question as it is laid out, whether or not it makes sense. */
interface Item extends Line {
  options: { letter: string; text: string }[];
  /** What follows "ANSWER:". */
  key?: string;
  note?: string;
}

const OPTION = /^\(?([A-Z])(?:[.)]|(?<=[A-E]): )\s*(.*)/i;
const KEY =
  /^(?:(?:correct |right )?answers?|ans|correct|respuesta(?: correcta)?|r[ée]ponse|antwort|resposta)\s*[:：]\s*(.*)/i;
const NOTE = /^(?:feedback|explanation|rationale)\s*:\s*(.*)/i;

const joined = (lines: Line[]): string => lines.map(({ text }) => text).join(' ');
const letterOf = (text = ''): string | undefined => OPTION.exec(text)?.[1]?.toUpperCase();

/** The questions of an Aiken file. Text that belongs to none is an item without options. */
function itemsOf(file: string): Item[] {
  const lines = file.split('\n').flatMap((text, index) => (text.trim() ? { line: index + 1, text: text.trim() } : []));
  const items: Item[] = [];
  let open: Item | undefined;
  /** Lines that may be the next question, or the rest of an option. */
  let loose: Line[] = [];

  /** Each paragraph becomes an item. The last is the question, if options follow. */
  const startItem = (line: number): Item => {
    const paragraphs: Item[] = [];
    for (const [index, next] of loose.entries()) {
      const paragraph = paragraphs.at(-1);
      if (paragraph && loose[index - 1]?.line === next.line - 1) paragraph.text += ` ${next.text}`;
      else paragraphs.push({ ...next, options: [] });
    }
    const item = paragraphs.pop() ?? { line, text: '', options: [] };
    for (const paragraph of [...paragraphs, item]) items.push(paragraph);
    loose = [];
    return item;
  };
  const continueOption = (): void => {
    const last = open?.options.at(-1);
    if (last && loose.length > 0) last.text += ` ${joined(loose.splice(0))}`;
  };

  lines.forEach(({ line, text }, index) => {
    const [letter, key, note] = [letterOf(text), KEY.exec(text)?.[1], NOTE.exec(text)?.[1]];
    const last = items.at(-1);
    const beforeA = letterOf(lines[index + 1]?.text) === 'A';
    // "A. Lincoln was born in" is a question, since the real option A follows it.
    const startsOptions = letter === 'A' && (loose.length > 0 || !beforeA);
    if (key !== undefined && (open || !beforeA)) {
      // After a gap, the loose lines are another question, and this is its key.
      if (loose.some((next, at) => next.line > (lines[index - loose.length + at - 1]?.line ?? 0) + 1)) open = undefined;
      continueOption();
      (open ?? startItem(line)).key = key;
      open = undefined;
    } else if (note !== undefined && last && loose.length === 0) last.note = note;
    else if (letter && (letter === 'A' ? startsOptions : open)) {
      if (letter === 'A' || !open) open = startItem(line);
      continueOption();
      open.options.push({ letter, text: OPTION.exec(text)?.[2] ?? '' });
    } else loose.push({ line, text });
  });
  if (loose.length > 0) startItem(0);
  return items;
}

const NUMBER = /^(?:(?:Q(?:uestion)? ?)?\d+[.):]|Q(?:uestion)?:)\s+/i;

const lettered = ({ options }: Item): boolean =>
  options.length > 1 && options.every(({ letter }, index) => letter.charCodeAt(0) === 'A'.charCodeAt(0) + index);

/** The option that the key names, by its letter, its text or both if they agree. Several are named by their letters. */
function rightOptions({ options, key = '' }: Item): string[] {
  const same = (one: string, other: string): boolean => tidy(one).toLowerCase() === tidy(other).toLowerCase();
  const [, letter = '', rest = ''] = /^\(?([A-Z])(?:$|\s*[.):-]\s*(.*))/i.exec(key) ?? [];
  const named = options.find((option) => same(option.letter, letter) && (!rest || same(option.text, rest)));
  const choices = options.map(({ text }) => tidy(text));
  const one = named ?? options.find(({ text }) => same(text, key));
  return one ? [tidy(one.text)] : placesBy({ choices, key }, 'letter').map((place) => choices[place] ?? '');
}

function faultOf(item: Item): Fault {
  if (item.options.length < 2) return words.tooFewChoices;
  if (!lettered(item)) return words.lettersOutOfOrder;
  const answer = item.key?.slice(0, 40);
  return answer === undefined ? words.noAnswerLine : (question) => words.notAChoice({ ...question, answer });
}

/** Flashcards and tables may hold lettered choices too. They are told apart by their tabs or quoted cells. */
function isAiken(items: Item[], text: string): boolean {
  const questions = items.filter(lettered);
  if (questions.some((item) => item.key && rightOptions(item).length > 0)) return true;
  const laidOut = questions.filter(({ options, key }) => key !== undefined || options.length > 2);
  return (
    laidOut.length * 2 > items.length && !/\S\t+\S|"[,;]|[,;]"/.test(text) && (laidOut.length > 1 || !!laidOut[0]?.key)
  );
}

export const readAiken: TextReader = (file, { columns, separator }) => {
  if (columns || separator || !/^[ \t]*\(?B[.):]/im.test(file)) return undefined;
  const items = itemsOf(file);
  if (!isAiken(items, file)) return undefined;
  const questions = items.filter(lettered);
  const numbered = questions.every(({ text }) => NUMBER.test(text));
  const reading: Reading = { format: 'aiken', drafts: [], warnings: [], verbatim: true };
  for (const item of items) {
    const { line, options, note } = item;
    const text = tidy(numbered ? item.text.replace(NUMBER, '') : item.text);
    const right = lettered(item) && item.key ? rightOptions(item) : [];
    const choices = options.map((option) => tidy(option.text));
    if (right.length === 0) {
      reading.warnings.push(skipped(line, text, faultOf(item)));
      continue;
    }
    const { doubt, ...answers } = answersAmong({ text, choices, right, named: undefined });
    if (doubt) reading.warnings.push({ line, message: doubt });
    reading.drafts.push({ line, text, ...answers, note });
  }
  return reading;
};
