import { withoutElisions } from '../text/tokens.ts';
import type { Tongue } from '../words/tongue.ts';
import type { Clue } from './clue.ts';
import type { Phrase } from './match.ts';

function articlesIn({ folded }: Phrase, tongue: Tongue): { article: string; noun: string }[] {
  const words = withoutElisions(folded.toLowerCase(), tongue).split(/[\s,.;:!?¿¡"()]+/);
  return words.flatMap((article, index) => {
    const noun = words[index + 1];
    return noun && tongue.articles.has(article) ? { article, noun } : [];
  });
}

/**
 * Whether the response gives a noun an article of another gender, number or case than the keys do: "la gato" for
 * "el gato". It may leave the article out, and where no key has one there is nothing to check it against.
 */
export function hasWrongArticle(keys: Phrase[], response: Phrase, { tongue, speller }: Clue): boolean {
  const isSame = (key: string, typed: string): boolean => key === typed || speller.slipCost(key, typed) !== undefined;
  const wanted = keys.flatMap((key) => articlesIn(key, tongue));
  return articlesIn(response, tongue).some(({ article, noun }) => {
    const allowed = wanted.filter((one) => isSame(one.noun, noun));
    return allowed.length > 0 && !allowed.some((one) => tongue.agree(one.article, article));
  });
}
