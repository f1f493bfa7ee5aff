import { onDemand } from '../../core/on-demand.ts';
import { inAmerican, isCommonWord, isGivenName } from '../words/dictionary.ts';
import type { Tongue } from '../words/tongue.ts';
import { FILLERS, LETTERED, shortUnits, wordSet } from '../words/vocabulary.ts';
import { FIGURES_AMONG_WORDS, figuresToken, numberToken, readNumbers, romanValue } from './numbers.ts';
import type { Token } from './token.ts';

const piecePattern = onDemand(
  () =>
    new RegExp(
      [
        String.raw`(?<![\d/.])(?:(?<whole>\d+) )?(?<top>\d+) ?/ ?(?<bottom>[1-9]\d*)(?![\d/])`,
        String.raw`(?<figures>${FIGURES_AMONG_WORDS})(?:(?:st|nd|rd|th)\b)?`,
        String.raw`(?<word>[\p{L}\p{M}]+(?:'\p{L}+)*)`,
        // A hyphen is a sign before a number that it does not join to another, and after a symbol such as "O" or "Cl".
        String.raw`(?<symbol>[\p{S}\p{No}#%@*]|(?<![\p{L}\d]|\d )-(?=\.?\d)|^-(?= \d)|(?<=^\w{1,3} ?|[a-z]\d? ?\d)-$)`,
        '(?<list>[,;/&()[\\]、，])',
      ].join('|'),
      'giu',
    ),
);
const LONGEST_PHRASE = 4;
/** Before one of these words, "A" is a musical key and not an article. */
const MUSICAL_MODES = wordSet('major minor');

/** Parts "l'eau" into its two words. */
export function withoutElisions(folded: string, { elided }: Tongue): string {
  return folded.replace(/\b([a-z]+)'(?=[a-z])/gi, (whole, word: string) =>
    elided.has(word.toLowerCase()) ? `${word} ` : whole,
  );
}

function pieces(folded: string): Token[] {
  const tokens: Token[] = [];
  let link: Token['link'];
  for (const { 0: piece, groups = {} } of folded.matchAll(piecePattern())) {
    const { whole = 0, top, bottom, figures, word, list } = groups;
    const spelt = piece.toLowerCase().replaceAll("'", '');
    const token: Token = { kind: word ? 'word' : 'symbol', text: spelt, spelt, capital: /^\p{Lu}/u.test(piece), link };
    link = list ? 'list' : undefined;
    if (top) tokens.push(numberToken(token, Number(whole) + Number(top) / Number(bottom), spelt));
    else if (figures) tokens.push({ ...token, kind: 'number', ...figuresToken(figures) });
    else if (!list) tokens.push(token);
  }
  return tokens;
}

function standardAt(tokens: Token[], start: number, tongue: Tongue): { words: string[]; length: number } | undefined {
  const unit = tokens[start - 1]?.kind === 'number' && shortUnits().get(tokens[start]?.text ?? '');
  if (unit) return { words: unit, length: 1 };
  let phrase = '';
  let found: ReturnType<typeof standardAt>;
  for (const [index, { spelt }] of tokens.slice(start, start + LONGEST_PHRASE).entries()) {
    phrase += index ? ` ${spelt}` : spelt;
    const words = tongue.standardForms.get(phrase);
    if (words) found = { words, length: index + 1 };
  }
  return found;
}

function standardSpelling(word: string, tongue: Tongue): string {
  const { attachedArticle: article } = tongue.grammar;
  if (article && word.startsWith(article) && word.length > article.length + 2) return word.slice(article.length);
  const american = inAmerican(word).replace('sulph', 'sulf');
  // The French "centre" is no other spelling of "center".
  return american === word || tongue.isEnglish || (tongue.hasOwnList && !tongue.isCommon(word)) ? american : word;
}

function standardise(tokens: Token[], tongue: Tongue): Token[] {
  const result: Token[] = [];
  for (let start = 0; start < tokens.length; ) {
    const first = tokens[start] as Token;
    // Alone, a short form such as "Co" may be a chemical symbol.
    const found =
      tokens.length === 1 && /^(co|mg|mi|ce|mt|st|sr|rd|ft)$/.test(first.text)
        ? undefined
        : standardAt(tokens, start, tongue);
    start += found?.length ?? 1;
    if (!found) result.push({ ...first, text: standardSpelling(first.text, tongue) });
    for (const [index, text] of found?.words.entries() ?? []) {
      const spelt = found?.length === 1 && found.words.length === 1 ? first.spelt : text;
      const kind = /^[a-z]/.test(text) ? 'word' : 'symbol';
      result.push({ kind, text, spelt, capital: first.capital, link: index ? undefined : first.link });
    }
  }
  return result;
}

/** Whether an "a" is the letter, as in "vitamin A deficiency", "A minor" or "G A B". */
function isLetterA(tokens: Token[], index: number): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.text !== 'a') return false;
  if (next?.kind === 'symbol' || MUSICAL_MODES.has(next?.text ?? '') || LETTERED.has(before?.text ?? '')) return true;
  if (!before || !token.capital) return false;
  return token.link === 'list' || [before, next].some((other) => other?.text.length === 1) || isGivenName(before.text);
}

function isDispensable(tokens: Token[], index: number, tongue: Tongue): boolean {
  const [{ text }, next] = [tokens[index] as Token, tokens[index + 1]];
  if (!next || next.link === 'list' || isLetterA(tokens, index)) return false;
  if (tongue.articles.has(text) || (tongue.and.has(text) && index > 0)) return true;
  if (tongue.isEnglish) return FILLERS.has(text) || text === 'and';
  // A pack in any language may have "The Beatles" or "a butterfly", but "thé vert" and "a veces" have no article.
  const isOwnWord = tongue.hasOwnList && tongue.isCommon(next.text);
  if (text === 'the') return !isOwnWord || isCommonWord(next.text);
  return /^an?$/.test(text) && tongue.hasOwnList && !isOwnWord && isCommonWord(next.text);
}

/** Drops the articles and small words, and notes on the next token what kind of link they were. */
function withoutFillers(tokens: Token[], tongue: Tongue): Token[] {
  const kept: Token[] = [];
  let link: Token['link'];
  for (const [index, token] of tokens.entries()) {
    link ??= token.link;
    if (isDispensable(tokens, index, tongue)) {
      link ??= tongue.and.has(token.text) ? 'list' : token.text === 'in' ? 'in' : 'of';
      continue;
    }
    // In other languages many a word looks like a Roman numeral: "dix", "vi".
    const mayBeRoman = tongue.isEnglish || index > 0 || (token.capital && !tongue.isCommon(token.text));
    const value = token.value ?? (mayBeRoman ? romanValue(token.text) : undefined);
    kept.push({ ...token, link: kept.length > 0 ? link : undefined, value });
    link = undefined;
  }
  return kept;
}

/** Splits a folded text into the words, numbers and symbols that matter, each in its standard form. */
export function tokenise(folded: string, tongue: Tongue): Token[] {
  const words = standardise(pieces(withoutElisions(folded, tongue)), tongue);
  return withoutFillers(tongue.isEnglish ? readNumbers(words) : words, tongue);
}
