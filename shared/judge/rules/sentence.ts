import { remembered } from '../../core/remembered.ts';
import { tokenise } from '../text/tokens.ts';
import { GRAMMARS } from '../words/grammars.ts';
import { wordSet } from '../words/vocabulary.ts';
import type { Clue } from './clue.ts';

const IS = "(?:'?s|'?re| is| are| was| were| r)";
const MUST_BE = '(?:would|must|has to|got to|gotta) be';
const SURELY = "def(?:o|initely)?|obv(?:s|iously)?|surely|of course|(?:for |i'?m |i am )?(?:pretty )?sure";

/** What may come before an answer. Several may follow one another: "Um, I think it's called a…". */
const OPENINGS = [
  `(?:u+m+|u+h+|e+r+m+|h+m+|o+h+|ok|okay|yeah|${SURELY})[,.!]*|(?:well|easy)[,.!]+`,
  "(?:i (?:think|believe|reckon|guess|know)|i(?:'?d| would|'?ll|'?m going to)? (?:say|go with))(?: that)?,?",
  "(?:i'?m )?(?:guessing|going with)|think(?= it)",
  `(?:what|who|where|when|it|that|this|there|they|these|those|he|she)(?:${IS}| ${MUST_BE})|${MUST_BE}`,
  '(?:is|was) (?:it|he|she)|are they',
  "(?:the |my |final )*ans(?:wer)?(?: is|'s|:)",
  '(?:his|her|its|the) name (?:is|was)',
  '(?:you|we) call (?:it|them)|called|named|known as',
  '(?:(?:[a-z]+ed|written|made|sung|built|drawn|won) )?by|via|with|as',
  '(?:it|they|you|we) (?:has|have|had|uses?|means?|stands? for)',
  '(?:his|her|its|your|my) own|it|they|my|since',
].join('|');
const MOST_OPENINGS = 4;
const SMILEYS = /(?<=\w[.!?]*) ?(?:[\u{1f300}-\u{1faff}❤]\ufe0f? ?|:-?[)D])+$/u;
const CLOSINGS = [
  `[,.]? (?:i (?:think|believe|guess|reckon)|${SURELY}|please|lol|lmao|haha|duh|innit|final answer|right(?=\\?))`,
  '(?<!^no,? (?:it|they|he|she)) (?:do|does|did)',
  "(?<=^yes),? (?:it|they|he|she) (?![a-z']*n'?o?t\\b)[a-z]+",
  "(?<=^no),? (?:it|they|he|she)(?:'s|'re| [a-z]+) ?n'?o?t",
].join('|');

const VERBS = wordSet('is are was were has have had');
/** Words that hold a sentence together and say nothing. */
const GLUE = wordSet(`${[...VERBS].join(' ')} it they them there that than one answer did called the a an of in`);

const framesFor = remembered((code): [opening: RegExp, closing: RegExp] => {
  const { opening = '(?!)', closing = '(?!)' } =
    code === 'en' ? { opening: OPENINGS, closing: CLOSINGS } : (GRAMMARS.get(code) ?? {});
  return [
    new RegExp(`^(?:${opening})(?: |(?<=是))(?=.*[^\\s?])`, 'i'),
    new RegExp(`(?<=\\S)(?:${closing})[.!?。।]*$`, 'i'),
  ];
});

/** What is left of "The capital of Peru is Lima" or "Shakespeare wrote it" without the words that repeat the question. */
function withoutQuestionsWords(text: string, clue: Clue): string[] {
  const isIdle = (word: string): boolean =>
    !word.endsWith(',') && tokenise(word, clue.tongue).every((token) => clue.supplies(token) || GLUE.has(token.spelt));
  const words = text.split(' ');
  if (!words.some((word) => VERBS.has(word.toLowerCase()) || word === 'it')) return [];
  // "No it is" says two things.
  if (/^no,? /i.test(text)) return [];
  if (!clue.offersChoice) {
    const said = words.map((word) => !isIdle(word));
    return said.includes(true) ? [words.slice(said.indexOf(true), said.lastIndexOf(true) + 1).join(' ')] : [];
  }
  // Each choice is in the question, so the answer is told by its place: "Venus is larger than Mars".
  const verb = words.findIndex((word) => VERBS.has(word));
  const [before, after] = [words.slice(0, verb), words.slice(verb + 1)];
  return verb < 0
    ? []
    : [...(before.every(isIdle) ? [after.join(' ')] : []), ...(after.every(isIdle) ? [before.join(' ')] : [])];
}

/** A text, and then what is left as each phrase around its answer is taken away. */
function peeled(text: string, language: string): string[] {
  const [opening, closing] = framesFor(language);
  const layers = [text, text.replace(SMILEYS, '').replace(closing, '')];
  for (let count = 0; count < MOST_OPENINGS; count++) layers.push((layers.at(-1) ?? '').replace(opening, ''));
  return layers;
}

/** A response as it was typed, but for the sentence around it. */
export function withoutSentence(response: string, language: string): string {
  return peeled(response.trim().replaceAll('’', "'"), language).at(-1) ?? response;
}

/** Each part of a folded response that may be its answer, from the whole of it to the least. */
export function readingsOf(folded: string, clue: Clue): string[] {
  const layers = peeled(folded, clue.tongue.code);
  return [...new Set([...layers, ...withoutQuestionsWords(layers.at(-1) ?? '', clue)])];
}
