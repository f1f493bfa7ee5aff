import { remembered } from '../../core/remembered.ts';
import { fold } from '../text/fold.ts';
import type { Token } from '../text/token.ts';
import { wordSet } from '../words/vocabulary.ts';
import type { Clue } from './clue.ts';

const PARTS = ['day', 'month', 'season', 'year'] as const;
type Part = (typeof PARTS)[number];
type PartialDate = Partial<Record<Part, number>>;

const MONTHS = [...wordSet('january february march april may june july august september october november december')];
/** Words that may stand in a date and add nothing to it. */
const PADDING = wordSet('monday tuesday wednesday thursday friday saturday sunday ad since every de del er am года г');
const ASKS_WHEN = /^(since )?when\b|\bwhen\W*$|\bwhen (did|was|were|does|is|will)\b|^how long (has|have)\b/;
/** Words for part of a year. */
const SEASONS = 'spring summer autumn winter early mid late'.split(' ');
const IN_FIGURES = /^(\d{1,4}) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{1,4})\.?$/;

/** Each month's names in a language: by itself, and as it is declined in a date. */
const monthNames = remembered((code): string[][] => {
  const formats = [undefined, 'numeric' as const].map((day) => new Intl.DateTimeFormat(code, { month: 'long', day }));
  return MONTHS.map((_, month) =>
    formats
      .flatMap((format) => format.formatToParts(new Date(2000, month, 15)))
      .flatMap(({ type, value }) => (type === 'month' ? fold(value).toLowerCase() : [])),
  );
});

function monthOf({ text }: Token, { tongue, speller }: Clue): number {
  const months = tongue.isEnglish ? MONTHS.map((month) => [month]) : monthNames(tongue.code);
  const named = (month: string): boolean =>
    (text.length >= 3 && month.startsWith(text)) || speller.slipCost(month, text) === 1;
  return months.findIndex((names) => names.some(named)) + 1;
}

function inFigures(folded: string): PartialDate[] {
  const [, first, , second, third] = IN_FIGURES.exec(folded) ?? [];
  if (!first || !third || (first.length < 4 && third.length < 2)) return [];
  const [a, b, c] = [Number(first), Number(second), Number(third)];
  const orders =
    first.length === 4
      ? [[c, b, a]]
      : [
          [a, b, c],
          [b, a, c],
        ];
  return orders.flatMap(([day = 0, month = 0, year]) =>
    day > 0 && day <= 31 && month > 0 && month <= 12 ? { day, month, year } : [],
  );
}

/** Each date that the whole text could be. "4/7/1776" could be two. */
export function readDates(folded: string, tokens: Token[], clue: Clue): PartialDate[] {
  const figures = inFigures(folded);
  if (figures.length > 0 || tokens.length > 5) return figures;
  // Beyond English a month by itself is a word to be learnt, and is judged as one.
  if (!clue.tongue.isEnglish && !tokens.some(({ kind }) => kind === 'number')) return [];
  const date: PartialDate = {};
  for (const token of tokens.filter(({ text }) => !PADDING.has(text))) {
    const season = SEASONS.indexOf(token.text === 'fall' ? 'autumn' : token.text) + 1;
    const value = token.kind === 'number' ? (token.value ?? 0) : season || monthOf(token, clue);
    const part = token.kind === 'number' ? (value > 31 ? 'year' : 'day') : season ? 'season' : 'month';
    if (!Number.isInteger(value) || value < 1 || value > 2999 || date[part]) return [];
    date[part] = value;
  }
  return date.month || (date.year && !date.day) ? [date] : [];
}

/** The parts of the key's date that the question asks for. For a bare "when?" the year is enough. */
function partsNeeded(key: PartialDate, clue: Clue): readonly Part[] {
  const named = PARTS.filter(
    (part) => part !== 'day' && key[part] && new RegExp(`\\b(what|which|this) ${part}\\b`).test(clue.text),
  );
  if (named.length > 0) return named;
  if (key.month && clue.has(String(key.year))) return ['day', 'month'];
  return key.year && ASKS_WHEN.test(clue.text) && !/\b(exact|exactly|date|day|month)\b/.test(clue.text)
    ? ['year']
    : PARTS;
}

/** Whether the response has each part that is needed, and contradicts no other. */
export function coversDate(key: PartialDate, response: PartialDate, clue: Clue): boolean {
  // "Early 2018" may contradict a month, and is never more exact than one.
  if (key.month && response.season) return false;
  const needed = partsNeeded(key, clue);
  return PARTS.every((part) => {
    const [wanted, given] = [key[part], response[part]];
    if (wanted === undefined || given === undefined) return wanted === undefined || !needed.includes(part);
    return wanted === given || (part === 'year' && key.day !== undefined && given === wanted % 100);
  });
}
