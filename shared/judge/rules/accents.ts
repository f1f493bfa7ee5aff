import { fold } from '../text/fold.ts';
import { isProperName } from '../words/dictionary.ts';
import { placesNamed } from '../words/names.ts';
import type { Tongue } from '../words/tongue.ts';
import type { Clue } from './clue.ts';

/** Latin letters are given as ranges, because building a pattern with a Unicode property slows a cold start. */
const WORD = /[a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ]+/g;
const DIGRAPHS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };
/** In a language with no word list, a word longer than this is taken to be the only one with its letters. */
const LONGEST_AMBIGUOUS = 8;

function wordsIn(text: string): string[] {
  return text.normalize('NFC').match(WORD) ?? [];
}

function inDigraphs(word: string): string {
  return word
    .toLowerCase()
    .replace(/[äöüåø]/g, (letter) => DIGRAPHS[letter] ?? letter)
    .replaceAll('ß', 'ss');
}

/** Respells a response's "oe" as a key's "ö", and the other way round, so that the rules see one word. */
export function withKeysDigraphs(keys: string[], response: string, tongue: Tongue): string {
  if (!tongue.grammar.digraphs || !/[äöüåø]/i.test([response, ...keys].join().normalize('NFC'))) return response;
  const wanted = keys.flatMap(wordsIn);
  return response.normalize('NFC').replace(WORD, (word) => {
    const same = wanted.filter((one) => inDigraphs(one) === inDigraphs(word));
    return same.some((one) => one.toLowerCase() === word.toLowerCase()) ? word : (same[0] ?? word);
  });
}

function plain(word: string): string {
  return fold(word).toLowerCase();
}

function isOtherByList(key: string, typed: string, tongue: Tongue): boolean {
  const entries = tongue.entries(plain(key));
  const [wanted, given] = [key, typed].map((word) => entries.find((entry) => entry.word === word)?.kind);
  if (given && wanted && typed !== plain(typed)) return true;
  // Whoever types "oxigeno" for the noun oxígeno does not mean "I oxygenate", but "hablo" for habló is another tense.
  return given === 'word' ? wanted === 'word' || wanted === 'verb' : given === 'verb' && wanted === 'verb';
}

function mayBeOther(key: string, typed: string, { grammar: { marks } }: Tongue): boolean {
  if (key.length > (marks?.upTo ?? LONGEST_AMBIGUOUS)) return false;
  // A name that English spells without its marks is still that name: Zurich, Krakow.
  if (key.length > 4 ? isProperName(plain(key)) : key.length > 3 && placesNamed(plain(key)).length > 0) return false;
  const telling = (word: string): string =>
    [...word].map((letter) => (marks && !marks.letters.includes(letter) ? plain(letter) : letter)).join('');
  return telling(key) !== telling(typed);
}

/** Whether a word of the response has a key's letters, but accents that make it another: "ano" for año. */
export function hasWrongAccent(keys: string[], response: string, { tongue, wants }: Clue): boolean {
  if (tongue.isEnglish) return false;
  const lower = (word: string): string => word.toLocaleLowerCase(tongue.code).replaceAll('œ', 'oe');
  const isOther = tongue.hasOwnList ? isOtherByList : mayBeOther;
  const wanted = keys.map(wordsIn).flatMap((words) => {
    // A name leaves no doubt if it has several words, as Côte d'Ivoire does, or if a name is what was asked for.
    const capitals = words.filter((word) => word !== word.toLowerCase()).length;
    const sure = capitals > 0 && (wants !== undefined || (capitals > 1 && tongue.hasOwnList));
    return words.map((word) => ({ word, sure, plain: plain(word) }));
  });

  return wordsIn(response).some((typed) => {
    const letters = plain(typed);
    const alike = wanted.filter((one) => one.plain === letters);
    return (
      alike.length > 0 &&
      alike.every(
        ({ word, sure }) => !sure && lower(word) !== lower(typed) && isOther(lower(word), lower(typed), tongue),
      )
    );
  });
}
