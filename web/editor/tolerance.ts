import { toleranceIn } from '../../shared/formats/common/amounts.ts';
import type { Tolerance } from '../../shared/judge/contract/key.ts';
import type { DecimalMark } from '../../shared/judge/text/figures.ts';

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
  // A sign alone is the start of a tolerance, and not yet a fault.
  return /^\s*(±|\+ ?\/? ?-)?\s*$/.test(typed) ? undefined : (toleranceIn(typed, answer, mark) ?? typed);
}

export function writeTolerance(tolerance: Tolerance | undefined, mark: DecimalMark): string {
  return String(tolerance ?? '').replace(/^(\d+)\.(?=\d+%?$)/, `$1${mark}`);
}
