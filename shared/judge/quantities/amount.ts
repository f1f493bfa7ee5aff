// The pack schema and the site's editor import this file, so it loads no word list and no library.
import { onDemand } from '../../core/on-demand.ts';
import { type DecimalMark, FIGURES, plainNotation, readFigures } from '../text/figures.ts';

const BEFORE = String.raw`(?:(?:[Aa]bout|c\.|[~≈]|AD) ?)?(?<sign>[-+]?) ?(?:(?:[A-Z]{0,2}\p{Sc}|Rs\.?) ?(?<laterSign>-?))?`;
const amount = onDemand(() => new RegExp(`^${BEFORE}(?<figures>${FIGURES})(?<rest>.*)$`, 'u'));

const UNIT_POWER = /([a-zа-яΩ])\^?\(?-?[1-4]\)?(?![\da-z])/gi;
const unitOrNoun = onDemand(() => /^[\p{L}\p{M}\p{Sc} %‰°'"/()*·⋅×.-]{0,50}$/u);
const MONTH =
  /\b(january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|aug|sept?|oct|nov|dec)\b/i;
const SEVERAL = /\b(or|to|and)\b/i;

/** The value of an amount's figures alone, without its scale word or unit. */
export function figuresOfAmount(answer: string, mark: DecimalMark): number | undefined {
  const { sign, laterSign, figures, rest = '' } = amount().exec(plainNotation(answer))?.groups ?? {};
  if (!figures || !unitOrNoun().test(rest.replace(UNIT_POWER, '$1'))) return undefined;
  if (MONTH.test(rest) || SEVERAL.test(rest)) return undefined;
  const value = readFigures(figures, mark)?.value;
  return value && (sign === '-' || laterSign === '-') ? -value : value;
}

/** Whether the text is one number in figures, with an optional sign, currency, scale word or unit. */
export function isAmount(answer: string): boolean {
  return figuresOfAmount(answer, '.') !== undefined && figuresOfAmount(answer, ',') !== undefined;
}
