import { withoutElisions } from '../text/tokens.ts';
import type { Tongue } from '../words/tongue.ts';
import type { Clue } from './clue.ts';
import type { Phrase } from './match.ts';

interface Determined {
  article: string;
  noun: string;
  /** The word before the article, unless the article begins a phrase. */
  before: string | undefined;
}

function wordsOf({ folded }: Phrase, tongue: Tongue): string[] {
  return withoutElisions(folded.toLowerCase(), tongue)
    .replaceAll(',', ' , ')
    .split(/[\s.;:!?¿¡"()]+/);
}

function articlesIn(words: string[], tongue: Tongue): Determined[] {
  return words.flatMap((article, index) => {
    const [before = '', noun] = [words[index - 1], words[index + 1]];
    const isInside = /\p{L}/u.test(before) && !tongue.and.has(before) && !tongue.or.has(before);
    const isArticle = tongue.articles.has(article) || article === 'the';
    return noun && isArticle ? { article, noun, before: isInside ? before : undefined } : [];
  });
}

/**
 * Whether the response gives a noun an article of another gender, number or case than the keys do: "la gato" for
 * "el gato". It may leave out one that begins a phrase, and where no key has one there is nothing to check it against.
 */
export function hasWrongArticle(keys: Phrase[], response: Phrase, { tongue, speller }: Clue): boolean {
  const isSame = (key: string, typed: string): boolean => key === typed || speller.slipCost(key, typed) !== undefined;
  const [ofKeys, typed] = [keys.map((key) => wordsOf(key, tongue)), wordsOf(response, tongue)];
  // The English article is wrong for a noun of the language, but an English name may take the language's: los Beatles.
  const wanted = ofKeys
    .flatMap((words) => articlesIn(words, tongue))
    .filter(({ article }) => tongue.articles.has(article));
  const suits = (one: Determined, article: string): boolean =>
    one.article === article || (tongue.agree(one.article, article) && (tongue.isEnglish || !one.before));
  const isLeftOut = ({ before, noun }: Determined): boolean => {
    const skips = (words: string[]): boolean => words.some((word, at) => word === before && words[at + 1] === noun);
    return !tongue.isEnglish && skips(typed) && !ofKeys.some(skips);
  };
  return (
    wanted.some(isLeftOut) ||
    articlesIn(typed, tongue).some(({ article, noun }) => {
      const allowed = wanted.filter((one) => isSame(one.noun, noun));
      return allowed.length > 0 && !allowed.some((one) => suits(one, article));
    })
  );
}
