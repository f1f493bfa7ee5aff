import { onDemand } from '../../core/on-demand.ts';

interface Register {
  /** Each person or place is one line of all its names, such as "|mumbai|bombay|". */
  lines: string[];
  /** For each pair of letters, the lines with a name that begins so. */
  index: Record<string, number[]>;
}

interface Names {
  people: Register;
  places: Register;
  /** The lines of the places that each adjective is from. */
  adjectives: Record<string, string>;
  given: string;
}

const names = onDemand<Names>(() => require('./lists/names.json'));

function linesWith({ lines, index }: Register, name: string, after = '|'): string[] {
  const entry = `|${name}${after}`;
  return (index[name.slice(0, 2)] ?? []).map((number) => lines[number] ?? '').filter((line) => line.includes(entry));
}

/** The well-known people of this name, which is in lower case. Each is given as a text that stands for that person. */
export function peopleNamed(name: string): string[] {
  return linesWith(names().people, name);
}

/** Whether some well-known person's name begins with this word and goes on. */
export function isFamousForename(word: string): boolean {
  return linesWith(names().people, word, ' ').length > 0;
}

export function placesNamed(name: string): string[] {
  return linesWith(names().places, name);
}

export function isPlaceAdjective(word: string): boolean {
  return Object.hasOwn(names().adjectives, word);
}

/** Whether the word means "from this place", as Spanish does for Spain. */
export function isAdjectiveFor(word: string, place: string): boolean {
  return isPlaceAdjective(word) && names().adjectives[word]?.includes(`|${place}|`) === true;
}

export function isForeignGivenName(word: string): boolean {
  return names().given.includes(` ${word} `);
}
