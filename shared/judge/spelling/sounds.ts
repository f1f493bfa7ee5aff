import { remembered } from '../../core/remembered.ts';
import { withoutDoubles } from './edits.ts';

/** Letters, and each sound that they may have. A capital stands for a sound with no letter: Ch, Sh and Th. */
type Rule = [letters: string, ...sounds: string[]];

/** At each place in a word, the first rule that fits is used. A letter with no rule stands for itself. */
const RULES: Record<string, Rule[]> = {
  en: [
    ['^[kgp]n|gn(?=s?$|ed$)', 'n'],
    ['^ps', 's'],
    ['^pt', 't'],
    ['^wr|rh', 'r'],
    ['wh', 'w'],
    ['^h(?=[aeiou])', 'h', ''],
    ['^u(?=[^aeiou][aeiou])', 'u', 'yu'],
    ['^x', 's'],
    ['m[bn](?=s?$)', 'm'],
    ['tch', 'C'],
    ['ch', 'C', 'k', 'S'],
    ['sh', 'S'],
    ['ph', 'f'],
    ['th', 'T'],
    ['(?<=.)(?:ss|sc|[tcs])i(?=[aou]|en)', 'S', 'si'],
    ['(?<=.)xi(?=o)', 'kS'],
    ['(?<=.)t(?=u[ra])', 'C', 't'],
    ['s(?=ure)', 'S'],
    ['aoh?$', 'o'],
    ['[ao]ugh', 'o', 'uf'],
    ['(?<=[aeiou])gh', ''],
    ['dg', 'j'],
    ['gu(?=[aeiy])', 'g', 'gw'],
    ['g(?=[eiy])', 'j', 'g'],
    ['x(?:c(?=[eiy]))?', 'ks'],
    ['c(?=[eiy])', 's', 'k'],
    ['qu', 'kw', 'k'],
    ['[cq]', 'k'],
    ['z', 's'],
    ['(?<=[pkfsxhc])ed$', 't', 'ed'],
    ['(?<=..[^aeiou])ed$', 'd', 'ed'],
    ['(?<=[^aeioul])le(?=s?$)', 'el'],
    ['(?<=[aeiouy].*[^aeiou])e(?=s?$|ly$|ment)', '', 'e'],
    ['(?<=[ao])l(?=[kmf])|(?<=ou)l(?=d)', '', 'l'],
    ['^y(?=[aeiou])', 'y'],
    ['y|ee|ie$|(?<=..)ey$', 'i'],
    ['ea', 'i', 'e'],
    ['oo|ew|eu', 'u'],
    ['a[uw]', 'o'],
    ['(?<=o)w|(?<=.)h', ''],
  ],
  es: [
    ['ch', 'C'],
    ['h', ''],
    ['v', 'b'],
    ['ll|y', 'i'],
    ['c(?=[ei])|z', 's'],
    ['qu|c', 'k'],
    ['gu(?=[ei])', 'g'],
    ['g(?=[ei])', 'j', 'g'],
    ['x', 'ks', 's', 'j'],
    ['m(?=[bpv])', 'n'],
  ],
  fr: [
    ['ph', 'f'],
    ['ch', 'S', 'k'],
    ['h', ''],
    ['e?au', 'o'],
    ['[ae][nm](?![aeiouynm])', 'A'],
    ['[ae]?[iy][nm](?![aeiouynm])', 'I'],
    ['om(?=[bp])', 'on'],
    ['[ae]i|e[rzt]$', 'e'],
    ['oi', 'wa'],
    ['oeu', 'eu'],
    ['t(?=ion)|c(?=[eiy])|z', 's'],
    ['qu?|c', 'k', 's'],
    ['ge(?=[ao])|g(?=[eiy])', 'j'],
    ['gu(?=[ei])', 'g'],
    ['ill|y', 'i', 'il'],
    ['es?$', '', 'e'],
    ['[dpstx]s?$', '', '$&'],
    ['x', 'ks'],
  ],
  pt: [
    ['ch', 'S'],
    ['x', 'S', 's', 'ks'],
    ['^h', ''],
    ['[sx]?c(?=[ei])|z', 's'],
    ['qu(?=[ei])', 'k'],
    ['[cq]', 'k', 's'],
    ['g(?=[ei])', 'j'],
    ['m(?![aeiou])', 'n'],
    ['l(?![aeiouh])|ou?(?=s?$)', 'u'],
    ['e(?=s?$)', 'i'],
  ],
  de: [
    ['sch|^s(?=[pt])', 'S'],
    ['chs|x', 'ks'],
    ['ch', 'C'],
    ['ph|v', 'f'],
    ['ie|y', 'i'],
    ['(?<=[aeiout])h', ''],
    ['ai', 'ei'],
    ['[ae]u', 'oi', '$&'],
    ['qu', 'kw'],
    ['c', 'k'],
    ['t?z', 'ts'],
    ['dt?$', 't'],
    ['b$', 'p'],
    ['g$', 'k'],
    ['er$', 'a'],
  ],
};

const MOST_READINGS = 12;
const patternFor = remembered(
  (code) => new RegExp([...(RULES[code] ?? []).map(([letters]) => `(${letters})`), '.'].join('|'), 'gu'),
);

/** Each way in which a word might be said, in a language. */
export function soundsOf(word: string, code: string): string[] {
  const rules = RULES[code] ?? [];
  let readings = [''];
  for (const [letters, ...groups] of word.matchAll(patternFor(code))) {
    const sounds = rules[groups.findIndex(Boolean)]?.slice(1) ?? [letters];
    readings = readings
      .flatMap((reading) => sounds.map((sound) => reading + (sound === '$&' ? letters : sound)))
      .slice(0, MOST_READINGS);
  }
  return [...new Set(readings.map(withoutDoubles))];
}

export function saidAlike(one: string, other: string, code: string): boolean {
  const sounds = soundsOf(one, code);
  return soundsOf(other, code).some((sound) => sounds.includes(sound));
}
