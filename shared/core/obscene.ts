import type * as Obscenity from 'obscenity';
import { onDemand } from './on-demand.ts';

const obscenity = onDemand<typeof Obscenity>(() => require('obscenity'));

/** No innocent word holds these, bar the few that the library knows, so they count inside a longer word too. */
const ANYWHERE = new Set(['fuck', 'cunt', 'nigger', 'bitch', 'whore', 'porn', 'blowjob', 'handjob', 'dildo']);

/** What may stand around a term in a word that is still the insult. */
const BEFORE = /^(bull|horse|dip|dumb|jack|big|fat|mother)?$/;
const AFTER = /^(e?s|e?d|t?y|t?ers?|t?ing|e|g?ots?|h|ch|n|t|a|is|ina|holes?|heads?|faces?|suckers?|bags?|wads?)?\d*$/;

/** Names and everyday things that are, or hold, a listed word. */
const INNOCENT = new RegExp(
  [
    'moby[- ]dick|spotted dick|dick (van dyke|whittington|turpin|tracy|king-smith)|van dyke|philip k\\.? dick',
    'dickens|pussy ?(cat|willow)|(blue|great|coal|long-tailed) tits?|cock robin|cocker|cocky|sperm whale|wild ass',
    'shiitake|shitake|shih? tzu|cumin|rapeseed|oilseed rape|scunthorpe|penistone|annals?|assess?|titers?|pornic|fuk[ua]\\w+',
  ]
    .map((phrases) => `\\b(${phrases})\\b`)
    .join('|'),
  'g',
);

let matcher: Obscenity.RegExpMatcher | undefined;

/** English obscenity, however it is disguised, but not a word that merely holds one, as Hancock and Dikshit do. */
export function isObscene(original: string): boolean {
  const { englishDataset, englishRecommendedTransformers, RegExpMatcher } = obscenity();
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const text = original
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .replace(INNOCENT, ' ')
    .replace(/\b(?:\p{L}[ ._-]){3,}\p{L}\b/gu, (spelled) => spelled.replace(/[ ._-]/g, ''));
  return matcher.getAllMatches(text).some((match) => {
    // 455 is a number, whatever letters its digits resemble.
    if (/^\d+$/.test(text.slice(match.startIndex, match.endIndex + 1))) return false;
    const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const before = /\p{L}*$/u.exec(text.slice(0, match.startIndex))?.[0] ?? '';
    const after = /^[\p{L}\d]*/u.exec(text.slice(match.endIndex + 1))?.[0] ?? '';
    return ANYWHERE.has(term) || (BEFORE.test(before) && AFTER.test(after));
  });
}
