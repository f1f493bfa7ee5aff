import { distance } from 'fastest-levenshtein';
import { isCommonWord, isRealWord, wordsBeginningLike } from '../words/dictionary.ts';
import { peopleNamed, placesNamed } from '../words/names.ts';
import { isPlainWord, oneEditFrom } from './edits.ts';
import { isAnotherWord, isRival } from './english.ts';
import { soundsOf } from './sounds.ts';
import { twinsOf } from './twins.ts';

const VOWELS = 'aeiou';
/** Sounds that children often fail to hear, and pairs that they confuse. */
const FAINT = 'rlnhwy';
const CONFUSED = new Set('pb td kg fv fT vT tT sS SC sC Cj tC gj dj mn bd lw rw'.split(' ').flatMap(bothWays));

/** What each kind of mishearing counts for. A different consonant is 1. */
const COST = {
  otherVowel: 0.25,
  confused: 0.55,
  lostVowel: 0.4,
  lostFaint: 0.55,
  lostR: 0.25,
  lost: 0.8,
  swapped: 0.55,
};
/** How much may be misheard for each sound of the key. A name allows less, because no list has all the other names. */
const ALLOWED_PER_SOUND = { word: 0.21, name: 0.12 };
const MOST_ALLOWED = 2;
/** How much nearer another word must sound to be taken for the one that was meant. */
const RIVAL_MARGIN = 0.42;

function bothWays(pair: string): string[] {
  return [pair, pair.charAt(1) + pair.charAt(0)];
}

function isVowel(sound: string | undefined): boolean {
  return sound !== undefined && VOWELS.includes(sound);
}

function changeCost(one: string, other: string): number {
  if (one === other) return 0;
  if (isVowel(one) && isVowel(other)) return COST.otherVowel;
  return CONFUSED.has(one + other) ? COST.confused : 1;
}

/** What it costs to add or to leave out each of a word's sounds. */
function lossCosts(sounds: string): number[] {
  return [...sounds].map((sound, index) => {
    if (index === 0) return COST.lost;
    const afterVowel = isVowel(sounds[index - 1]);
    if (isVowel(sound)) return afterVowel ? COST.otherVowel : COST.lostVowel;
    // Many accents do not say the r of "car".
    if (sound === 'r' && afterVowel && !isVowel(sounds[index + 1])) return COST.lostR;
    return FAINT.includes(sound) ? COST.lostFaint : COST.lost;
  });
}

/** An edit distance in which each edit costs as much as it changes what is heard. */
function misheard(said: string, heard: string): number {
  const [lost, added] = [lossCosts(said), lossCosts(heard)];
  const table: number[][] = [];
  const at = (row: number, column: number): number => table[row]?.[column] ?? Infinity;
  for (let row = 0; row <= said.length; row++) {
    const costs: number[] = [];
    table.push(costs);
    for (let column = 0; column <= heard.length; column++) {
      const [one, other] = [said.charAt(row - 1), heard.charAt(column - 1)];
      const swapped = one === heard.charAt(column - 2) && other === said.charAt(row - 2);
      const least = Math.min(
        row > 0 ? at(row - 1, column) + (lost[row - 1] ?? 0) : Infinity,
        column > 0 ? at(row, column - 1) + (added[column - 1] ?? 0) : Infinity,
        row > 0 && column > 0 ? at(row - 1, column - 1) + changeCost(one, other) : Infinity,
        swapped ? at(row - 2, column - 2) + COST.swapped : Infinity,
      );
      costs.push(row + column === 0 ? 0 : least);
    }
  }
  return at(said.length, heard.length);
}

function gapTo(word: string, heard: string[]): number {
  return Math.min(...soundsOf(word, 'en').flatMap((said) => heard.map((one) => misheard(said, one))));
}

/** The real words that look at least as much like what was typed as the key does. */
function lookAlikes(key: string, typed: string): string[] {
  const edits = distance(key, typed);
  const shelved = [key, typed].flatMap(wordsBeginningLike).filter((word) => distance(word, typed) <= edits);
  return [...new Set([...shelved, ...[...oneEditFrom(typed)].filter(isRealWord)])];
}

/** How far `typed` sounds from `key`, or undefined if it is too far, or is another word or sounds more like one. */
export function englishByEar(key: string, typed: string): number | undefined {
  if (!isPlainWord(key) || !isPlainWord(typed) || key.length < 3 || isAnotherWord(key, typed)) return undefined;
  // Half of a word's letters, or twice as many, cannot sound like it.
  if (Math.abs(key.length - typed.length) > key.length / 2 + 1) return undefined;

  const heard = soundsOf(typed, 'en');
  const gap = gapTo(key, heard);
  const rate = ALLOWED_PER_SOUND[isCommonWord(key) ? 'word' : 'name'];
  const allowed = Math.min(MOST_ALLOWED, rate * (soundsOf(key, 'en')[0]?.length ?? 0));
  // A short key that is in no word list is probably an abbreviation, which is not spelt by its sound.
  if (gap > allowed || (key.length < 5 && !isRealWord(key))) return undefined;

  if (peopleNamed(typed).length + placesNamed(typed).length > 0) return undefined;
  if (twinsOf(key).some((twin) => gapTo(twin, heard) < gap)) return undefined;
  const isNearer = (word: string): boolean => isRival(word, key) && gapTo(word, heard) < gap - RIVAL_MARGIN;
  return gap > RIVAL_MARGIN && lookAlikes(key, typed).some(isNearer) ? undefined : gap;
}
