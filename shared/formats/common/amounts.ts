// Numbers, units and tolerances, as people write them. The site's editor loads this file, so it loads no word list and
// no library.

import type { Tolerance } from '../../judge/contract/key.ts';
import { isAmount } from '../../judge/quantities/amount.ts';
import { type DecimalMark, FIGURES, plainNotation, readFigures } from '../../judge/text/figures.ts';

/** No number with its unit and tolerance is longer, and the patterns need not be tried on whole sentences. */
const LONGEST = 100;
const PLUS_OR_MINUS = String.raw`(?:±|\+ ?/? ?[-−–])`;
const LEADING_SIGN = new RegExp(`^'?${PLUS_OR_MINUS} ?`);
const MARGIN = new RegExp(String.raw`^\(?(.+?) ?\(?${PLUS_OR_MINUS} ?([^()]+)(?:\) ?(.*))?$`);
const PARTS = new RegExp(`^(?<currency>\\p{Sc}?) ?(?<sign>[-+]?)(?<figures>${FIGURES}) ?(?<unit>.*)$`, 'u');
/** "1 ± 2i" and "3 ± 2√5" are pairs of roots. */
const ALGEBRA = /^(?:[ijxyπ]$|[√/(])/;
/** These belong to the number, and are no unit. A small k is a thousand, and a capital one a kelvin. */
const SCALE_WORD = /[iI]ll?i?[oóa]n|illiard|[tT]housand|^(bn|k|mil)\b/;

/** A text that starts with a number. `unit` is whatever follows, in plain notation, or the currency before it. */
export function partsOf(text: string, mark: DecimalMark = '.'): { value: number; unit: string } | undefined {
  const found = text.length > LONGEST ? undefined : PARTS.exec(plainNotation(text));
  const { currency, sign, figures, unit = '' } = found?.groups ?? {};
  const value = figures ? readFigures(figures, mark)?.value : undefined;
  return value === undefined ? undefined : { value: sign === '-' ? -value : value, unit: unit || currency || '' };
}

/** Any text but a bare number is left as it is, since it may have its unit already. */
export function withUnit(text: string, unit: string | undefined): string {
  if (!unit || partsOf(text)?.unit !== '') return text;
  if (/^[$£¥₹]$/.test(unit)) return unit + text;
  return /^[%°]$/.test(unit) ? text + unit : `${text} ${unit}`;
}

/** From "0,05", "±0.05", "+/- 2 %" or "0.05 N/kg". An amount in any unit but the answer's is not understood. */
export function toleranceIn(written: string, answer: string, mark: DecimalMark): Tolerance | undefined {
  const { value = -1, unit = '' } = partsOf(written.trim().replace(LEADING_SIGN, '').replace(/^,/, '0,'), mark) ?? {};
  if (value < 0) return undefined;
  if (/^(?:%|per ?cent)$/i.test(unit)) return `${Number(value.toFixed(6))}%`;
  const own = partsOf(answer.replace(/^[^\d\p{Sc}]+/u, ''), mark);
  // A mark with no digit after it is a number that is still being typed.
  if (!/^[.,]?$/.test(unit) && unit !== own?.unit) return undefined;
  // In "8 billion ± 0.5" the margin is in billions too, which a share can say without knowing the word.
  const isScaled = own && SCALE_WORD.test(own.unit) && value > 0 && (unit === own.unit || value < Math.abs(own.value));
  return isScaled ? `${Math.ceil((value / Math.abs(own.value)) * 1e6) / 1e4}%` : value;
}

/** An answer that carries its own tolerance: "9.8 ± 0.05 N/kg", "9.8 N/kg ± 2%" or "(9.8 ± 0.05) N/kg". Both stay text. */
export function marginIn(text: string): { answer: string; tolerance: string } | undefined {
  const [, value = '', margin = '', outside] = (text.length > LONGEST ? undefined : MARGIN.exec(text)) ?? [];
  const [, figures = '', unit = ''] = /^(\p{Sc}?[\d.,]+(?:e-?\d+)?) ?(.*)$/iu.exec(margin.trim()) ?? [];
  if (!figures || ALGEBRA.test(unit)) return undefined;
  // In "50% ± 2%" the margin is in points, and so is no share of the answer.
  const isShare = unit.startsWith('%') && !value.endsWith('%');
  const answer = withUnit(value, outside || (isShare ? unit.slice(1).trim() : unit));
  const tolerance = isShare ? `${figures}%` : unit === '%' ? figures : margin.trim();
  return toleranceIn(tolerance, answer, '.') !== undefined && isAmount(answer) ? { answer, tolerance } : undefined;
}
