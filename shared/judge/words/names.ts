import { onDemand } from '../../core/on-demand.ts';

interface Names {
  /** Each person or place is one line of all its names, such as "|mumbai|bombay|". */
  people: string[];
  places: string[];
  given: string;
}

const names = onDemand<Names>(() => require('./lists/names.json'));
// Searching one long text is quick enough, and spares the time that it would take to build an index.
const people = onDemand(() => `\n${names().people.join('\n')}\n`);
const places = onDemand(() => `\n${names().places.join('\n')}\n`);

function linesWith(text: string, name: string): string[] {
  const entry = `|${name}|`;
  const lines: string[] = [];
  for (let at = text.indexOf(entry); at >= 0; at = text.indexOf(entry, at + 1)) {
    lines.push(text.slice(text.lastIndexOf('\n', at) + 1, text.indexOf('\n', at)));
  }
  return lines;
}

/** The well-known people of this name, which is in lower case. Each is given as a text that stands for that person. */
export function peopleNamed(name: string): string[] {
  return linesWith(people(), name);
}

export function placesNamed(name: string): string[] {
  return linesWith(places(), name);
}

export function isForeignGivenName(word: string): boolean {
  return names().given.includes(` ${word} `);
}
