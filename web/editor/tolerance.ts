import type { Tolerance } from '../../shared/judge/key.ts';
import { figuresOfAmount } from '../../shared/judge/quantities/amount.ts';
import { type DecimalMark, FIGURES, plainNotation } from '../../shared/judge/quantities/figures.ts';

const PLUS_OR_MINUS = /^(±|\+ ?\/? ?-) ?/;
const FIGURES_THEN_UNIT = new RegExp(`^(?<figures>${FIGURES}) ?(?<unit>.*)$`, 'u');
const PERCENT = /^(%|per ?cent)$/i;
/** These belong to the number, so dropping one as a unit would make the tolerance far too small. */
const SCALE_WORD = /ill?i?[oóa]n|milliard|thousand|^(bn|k|mil)\b/i;

export function decimalMarkOf(language: string | undefined): DecimalMark {
  try {
    return (0.5).toLocaleString(language || 'en').includes(',') ? ',' : '.';
  } catch {
    // A pack's language may be any text.
    return '.';
  }
}

/**
 * A tolerance as a person types it, such as "0,05", "±2 %" or "0.1 N/kg". Text that cannot be read is given back as it
 * is, so that the draft keeps it and the question counts as unfinished. No unit but the answer's own is understood.
 */
export function readTolerance(typed: string, answer: string, mark: DecimalMark): Tolerance | undefined {
  const text = plainNotation(typed).replace(PLUS_OR_MINUS, '').replace(/^,/, '0,');
  if (!text) return undefined;
  const { figures = '', unit = '' } = FIGURES_THEN_UNIT.exec(text)?.groups ?? {};
  const amount = figuresOfAmount(figures, mark);
  if (amount === undefined) return typed;
  if (PERCENT.test(unit)) return `${Number(amount.toFixed(6))}%`;
  const ownUnit = FIGURES_THEN_UNIT.exec(plainNotation(answer).replace(/^\D+/, ''))?.groups?.unit;
  // A mark with no digit after it is a number that is still being typed.
  return /^[.,]?$/.test(unit) || (unit === ownUnit && !SCALE_WORD.test(unit)) ? amount : typed;
}

export function writeTolerance(tolerance: Tolerance | undefined, mark: DecimalMark): string {
  return String(tolerance ?? '').replace(/^(\d+)\.(?=\d+%?$)/, `$1${mark}`);
}
