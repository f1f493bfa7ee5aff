import { type Random, shuffled } from '../../core/random.ts';
import type { Choice, Markable } from './kind.ts';

const NAMES_LETTERS =
  /^(both |only |either |neither |options? )*\(?[a-e]\)?(, ?\(?[a-e]\)?)*,? (and|&|or|nor) \(?[a-e]\)?( only| both)?\.?$/i;
const REFERS_TO_OTHERS = [
  /\b(all|none|both|neither|any|either|one|each) of (the )?(above|below|these|those|them|others|following|options|answers|choices)\b/i,
  /\b(all|none|both)( the)? (above|below)\b|^(all|both|neither|none)( (answers?|options?|three|are \w+))?\.?$/i,
  NAMES_LETTERS,
  /\b(tod[ao]s|ningun[ao]) (de )?l[ao]s anteriores|(toutes|aucune) (les|de ces|des) réponses|(alle|keine der) (oben )?genannten|उपरोक्त|इनमें से/i,
];

function refersToOthers(choice: string): boolean {
  return REFERS_TO_OTHERS.some((pattern) => pattern.test(choice));
}

export function lettered(texts: readonly string[]): Choice[] {
  return texts.map((text, index) => ({ letter: String.fromCharCode('A'.charCodeAt(0) + index), text }));
}

/**
 * The question's choices with their letters: shuffled, unless one of them depends on the order that they were written in.
 * Decoys come after their answer, which is no order to keep, so there such a choice goes last. An answer like "A and B"
 * still needs the others as they were written.
 */
export function letterChoices(question: Markable, choices: readonly string[], random: Random): Choice[] {
  const last = choices.filter(refersToOthers);
  const others = choices.filter((choice) => !last.includes(choice));
  const keepsOrder = question.choices !== undefined && last.length > 0;
  const namesLetters = NAMES_LETTERS.test(question.answer);
  return lettered(keepsOrder ? choices : [...(namesLetters ? others : shuffled(random, others)), ...last]);
}
