import { isCommonWord, isProperName } from '../words/dictionary.ts';

/** A plural's ending, and its singular's. */
const PLURALS =
  's: es: ies:y ves:f ves:fe i:us ae:a es:is ices:ix ices:ex ia:ium ta:tum va:vum ria:rion ena:enon lla:llum ata:a men:man ice:ouse eet:oot eeth:ooth eese:oose ren: en:'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]);
const EN_PLURALS = /^(oxen|children)$/;

function isPluralOf(plural: string, singular: string): boolean {
  // Mars and Paris are not plurals, and Williams is not William.
  if (singular.length < 3 && singular !== 'ox') return false;
  if (isProperName(plural) && (!isCommonWord(singular) || singular === 'mar')) return false;
  return PLURALS.some(([ending, instead]) => {
    if (!plural.endsWith(ending) || plural.slice(0, -ending.length) + instead !== singular) return false;
    if (ending === 's') return !singular.endsWith('s');
    if (ending === 'es' && !instead) return /([sxzo]|[cs]h)$/.test(singular);
    return instead ? isCommonWord(singular) : EN_PLURALS.test(plural);
  });
}

/** Whether both are forms of one verb, as "melts", "melted" and "melting" are. */
function sameVerb(one: string, other: string): boolean {
  const stem = (word: string): string | undefined => /^([a-z]{4,}?)(?:ed|ing|e?s|e)$/.exec(word)?.[1];
  const inflected = /(ed|ing)$/;
  if (!inflected.test(one) && !inflected.test(other)) return false;
  return stem(one) !== undefined && stem(one) === stem(other) && isCommonWord(one) && isCommonWord(other);
}

/**
 * Whether the noun names what the verb does: "it evaporates" is evaporation. A short stem is too often a coincidence,
 * as in plant and plantation.
 */
function isProcessOf(noun: string, verb: string): boolean {
  const stem = /^([a-z]{6,}?)(?:at)?ion$/.exec(noun)?.[1];
  if (!stem || !verb.startsWith(stem) || !/^(at)?(e|e?s|ed|ing)?$/.test(verb.slice(stem.length))) return false;
  return isCommonWord(noun) && isCommonWord(verb) && isCommonWord(verb.replace(/(e|e?s|ed|ing)?$/, 'ing'));
}

/** Whether both are forms of one English word. */
export function sameEnglishWord(one: string, other: string): boolean {
  if (one === other || one[0] !== other[0]) return one === other;
  return [isPluralOf, sameVerb, isProcessOf].some((isForm) => isForm(one, other) || isForm(other, one));
}
