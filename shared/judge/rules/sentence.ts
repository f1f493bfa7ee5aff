import { tokenise } from '../text/tokens.ts';
import { GRAMMARS } from '../words/grammars.ts';
import { wordSet } from '../words/vocabulary.ts';
import type { Clue } from './clue.ts';

const IS = "(?:'?s|'?re| is| are| was| were| (?:would|must|has to) be)";

/** What may come before an answer. Several may follow one another: "Um, I think it's called a…". */
const OPENINGS = [
  '(?:u+m+|u+h+|e+r+m+|h+m+|oh|ok|okay|well|easy)[,.!]*',
  "(?:i (?:think|believe|reckon|guess|know)|i(?:'?d| would) say|i(?:'?m| am) (?:pretty )?sure)(?: that)?,?",
  `(?:what|who|where|when|it|that|this|there|they|these|those|he|she)${IS}`,
  '(?:is|was) (?:it|he|she)|are they',
  '(?:the |my |final )*answer(?: is|:)',
  '(?:his|her|its|the) name (?:is|was)',
  '(?:you|we) call (?:it|them)|called|named|known as',
  '(?:(?!not )[a-z]+(?:ed|en|de|t|n) )?by',
  '(?:it|they) (?:has|have|had|means?|stands? for)',
  'it|they|my|definitely|obviously|since',
].join('|');
const MOST_OPENINGS = 4;
const CLOSINGS = '[,.]? (?:i (?:think|believe|guess|reckon)|of course|obviously|please|lol|haha|innit|final answer)';

const VERBS = wordSet('is are was were has have had');
/** Words that hold a sentence together and say nothing. */
const GLUE = wordSet(`${[...VERBS].join(' ')} it they them there that than one did called the a an of in`);

const frames = new Map<string, [opening: RegExp, closing: RegExp]>();

function framesFor(language: string): [opening: RegExp, closing: RegExp] {
  const code = GRAMMARS.has(language) ? language : '';
  const { opening, closing } = GRAMMARS.get(code) ?? {};
  const [before, after] = code === 'en' ? [OPENINGS, CLOSINGS] : [opening ?? '(?!)', closing ?? '(?!)'];
  const pair = frames.get(code) ?? [
    new RegExp(`^(?:${before}) (?=.*[^\\s?])`, 'iu'),
    new RegExp(`(?<=\\S)(?:${after})[.!?。।]*$`, 'iu'),
  ];
  frames.set(code, pair);
  return pair;
}

/** What is left of "The capital of Peru is Lima" or "Shakespeare wrote it" without the words that repeat the question. */
function withoutQuestionsWords(text: string, clue: Clue): string[] {
  const isIdle = (word: string): boolean =>
    !word.endsWith(',') && tokenise(word, clue.tongue).every((token) => clue.supplies(token) || GLUE.has(token.spelt));
  const words = text.split(' ');
  if (!words.some((word) => VERBS.has(word.toLowerCase()) || word === 'it')) return [];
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

/** A folded response, and then what is left as each part of a sentence around its answer is taken away. */
export function readingsOf(folded: string, clue: Clue): string[] {
  const [opening, closing] = framesFor(clue.tongue.code);
  const readings = [folded];
  let text = folded
    .replace(closing, '')
    .replace(/(?<=[\p{L}\d][.!?]*) ?(?:\p{Extended_Pictographic} ?|:-?[)D])+$/u, '');
  for (let parts = 0; parts < MOST_OPENINGS; parts++) {
    readings.push(text);
    text = text.replace(opening, '');
  }
  return [...new Set([...readings, text, ...withoutQuestionsWords(text, clue)])];
}
