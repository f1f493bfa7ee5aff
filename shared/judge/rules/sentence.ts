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
  '(?:it|they) (?:has|have|had|means?|stands? for)',
  'it|they|my|definitely|obviously|since',
].join('|');
const MOST_OPENINGS = 4;
const CLOSINGS = '[,.]? (?:i (?:think|believe|guess|reckon)|of course|obviously|please|lol|haha|innit|final answer)';

/** The verb that parts an answer from the rest of a sentence which repeats the question. */
const VERB = / (?:is|are|was|were|has|have|had)(?: called| named| known as)? /i;
const GLUE = wordSet('it they there that than one');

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

/** In "The capital of Peru is Lima" and "Lima is the capital", the side that says more than the question did. */
function withoutQuestionsWords(text: string, clue: Clue): string[] {
  const verb = VERB.exec(text);
  if (!verb) return [];
  const [before, after] = [text.slice(0, verb.index), text.slice(verb.index + verb[0].length)];
  const repeats = (side: string): boolean =>
    tokenise(side, clue.tongue).every((token) => clue.supplies(token) || GLUE.has(token.text));
  // Where the question offers a choice, the answer is the sentence's subject: "Venus is larger than Mars".
  return repeats(after) ? [before] : repeats(before) ? [after] : [];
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
