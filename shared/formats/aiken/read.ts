import { tidy } from '../common/clean.ts';
import { type Item, itemsOf } from './items.ts';
import { skipped } from '../moodle/bank.ts';
import type { Reading, TextReader } from '../common/reading.ts';

const NUMBER = /^(?:(?:Q(?:uestion)? ?)?\d+[.):]|Q(?:uestion)?:)\s+/i;

const lettered = ({ options }: Item): boolean =>
  options.length > 1 && options.every(({ letter }, index) => letter.charCodeAt(0) === 'A'.charCodeAt(0) + index);

/** The option that the key names: by its letter, its text, or both if they agree. */
function rightOption({ options, key = '' }: Item): string | undefined {
  const same = (one: string, other: string): boolean => tidy(one).toLowerCase() === tidy(other).toLowerCase();
  const [, letter = '', words = ''] = /^\(?([A-Z])(?:$|\s*[.):-]\s*(.*))/i.exec(key) ?? [];
  const named = options.find((option) => same(option.letter, letter) && (!words || same(option.text, words)));
  return (named ?? options.find(({ text }) => same(text, key)))?.text;
}

function faultOf(item: Item): string {
  if (item.options.length < 2) return 'does not have two or more choices, lettered from A';
  if (!lettered(item)) return 'has choices that are not lettered in order';
  if (item.key === undefined) return 'has no ANSWER line';
  return `has the answer "${item.key.slice(0, 40)}", which is not one of its choices`;
}

/** Cards and cells may hold lettered choices too, but then a tab or a quote parts them from their answer. */
function isAiken(items: Item[], text: string): boolean {
  const questions = items.filter(lettered);
  if (questions.some((item) => item.key && rightOption(item) !== undefined)) return true;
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
  const reading: Reading = { format: 'Aiken file', drafts: [], warnings: [], verbatim: true };
  for (const item of items) {
    const { line, options, note } = item;
    const text = tidy(numbered ? item.text.replace(NUMBER, '') : item.text);
    const answer = lettered(item) && item.key ? rightOption(item) : undefined;
    if (answer === undefined) reading.warnings.push(skipped(line, text, faultOf(item)));
    else
      reading.drafts.push({
        line,
        text,
        answer: tidy(answer),
        choices: options.map((option) => tidy(option.text)),
        note,
      });
  }
  return reading;
};
