// Numbers, units and tolerances, as people write them in a file of questions.
import { isAmount } from '../../judge/quantities/amount.ts';
import { type DecimalMark, FIGURES, plainNotation, readFigures } from '../../judge/quantities/figures.ts';
import { type Question, questionSchema } from '../../questions/schema.ts';

type Tolerance = NonNullable<Question['tolerance']>;

/** No number with its unit and tolerance is longer, and the patterns need not be tried on whole sentences. */
const LONGEST = 100;
const PLUS_OR_MINUS = String.raw`(?:±|\+ ?/ ?[-−–]|\+[-−–])`;
const LEADING_SIGN = new RegExp(`^'?${PLUS_OR_MINUS} ?`);
const MARGIN = new RegExp(String.raw`^\(?(.+?) ?\(?${PLUS_OR_MINUS} ?([^()]+)(?:\) ?(.*))?$`);
const PARTS = new RegExp(`^(?<currency>\\p{Sc}?) ?(?<sign>[-+]?)(?<figures>${FIGURES}) ?(?<unit>.*)$`, 'u');
/** "1 ± 2i" and "3 ± 2√5" are pairs of roots. */
const ALGEBRA = /^(?:[ijxyπ]$|[√/(])/;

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
export function toleranceIn(written: string, answer: string): Tolerance | undefined {
  const exact = questionSchema.shape.tolerance.safeParse(written).data;
  const { value = -1, unit } = partsOf(written.trim().replace(LEADING_SIGN, '')) ?? {};
  if (exact !== undefined || value < 0) return exact;
  if (/^(?:%|per ?cent)$/i.test(unit ?? '')) return `${value}%`;
  return !unit || unit === partsOf(answer)?.unit ? value : undefined;
}

/** An answer that carries its own tolerance: "9.8 ± 0.05 N/kg", "9.8 N/kg ± 2%" or "(9.8 ± 0.05) N/kg". */
export function marginIn(text: string): { answer: string; tolerance: Tolerance } | undefined {
  const [, value = '', margin = '', outside] = (text.length > LONGEST ? undefined : MARGIN.exec(text)) ?? [];
  const [, figures = '', unit = ''] = /^(\p{Sc}?[\d.,]+(?:e-?\d+)?) ?(.*)$/iu.exec(margin.trim()) ?? [];
  if (!figures || ALGEBRA.test(unit)) return undefined;
  // In "50% ± 2%" the margin is in points, and so is no share of the answer.
  const isShare = unit.startsWith('%') && !value.endsWith('%');
  const answer = withUnit(value, outside || (isShare ? unit.slice(1).trim() : unit));
  const tolerance = toleranceIn(isShare ? `${figures}%` : unit === '%' ? figures : margin, answer);
  return tolerance !== undefined && isAmount(answer) ? { answer, tolerance } : undefined;
}
