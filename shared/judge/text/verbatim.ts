import { isRealWord } from '../words/dictionary.ts';
import type { Tongue } from '../words/tongue.ts';
import { STRESS_MARKS } from './fold.ts';

/** These pair i with İ and ı with I. */
const DOTTED = new Set(['tr', 'az']);

/** Undoes what a phone does to typing by itself, and drops what nobody types. */
function asTyped(text: string): string {
  return text
    .normalize('NFD')
    .replace(STRESS_MARKS, '')
    .normalize('NFC')
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replaceAll('…', '...')
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .trim();
}

function inTurkishCase(text: string): string {
  return text.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase();
}

function inUsualCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

function casingsFor(key: string, tongue: Tongue): ((text: string) => string)[] {
  // A pack that does not name its language may still be Turkish, and a Turkish pack may teach English.
  if (!DOTTED.has(tongue.code)) return /[ıİ]/.test(key) ? [inUsualCase, inTurkishCase] : [inUsualCase];
  const isEnglish = key.toLowerCase().split(/[ ']/).every(isRealWord);
  return isEnglish ? [inTurkishCase, inUsualCase] : [inTurkishCase];
}

/** Whether the response is the key but for its capitals, and its spaces too if those are `ignored`. */
export function isVerbatim(key: string, response: string, tongue: Tongue, spaces: 'ignored' | 'kept'): boolean {
  return casingsFor(key, tongue).some((lower) => {
    const [wanted, given] = [key, response].map((text) =>
      lower(asTyped(text)).replace(/\s+/g, spaces === 'kept' ? ' ' : ''),
    );
    return wanted === given;
  });
}
