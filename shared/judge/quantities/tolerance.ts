import type { Tolerance } from '../contract/key.ts';

/** How far from the key a tolerance reaches: itself if it is an amount, or that share of the key if it is like "2%". */
export function reachOf(tolerance: Tolerance, key: number): number {
  return typeof tolerance === 'number' ? tolerance : Math.abs((key * Number.parseFloat(tolerance)) / 100);
}

export function isWithin(tolerance: Tolerance | undefined, key: number, value: number): boolean {
  if (tolerance === undefined) return false;
  const reach = reachOf(tolerance, key);
  // The slack is for errors of rounding: in binary, 9.85 is a little more than 0.05 from 9.8.
  return Math.abs(value - key) <= reach + 1e-13 * Math.max(Math.abs(key), reach);
}
