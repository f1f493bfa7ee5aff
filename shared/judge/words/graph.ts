/**
 * Every form of every word of a language, as a graph of letters that is read where it lies, so that loading it is quick.
 * A node is a mark, which says what kind of word ends there, and then its edges. An edge is a letter, and the place in
 * `nodes` where the next node begins.
 */
export interface WordGraph {
  root: number;
  nodes: string;
}

export interface Entry {
  /** In lower case, with its accents. */
  word: string;
  /** `verb` is for what is nothing but a conjugated form of one. */
  kind: 'word' | 'verb' | 'name';
}

const KINDS: Record<string, Entry['kind'] | undefined> = { '+': 'word', '~': 'verb', '^': 'name' };
const MARKS = '.+~^';
const ADDRESS_DIGITS = 4;
const RADIX = 44;
const ZERO = '0'.charCodeAt(0);

function addressAfter(nodes: string, edge: number): number {
  let address = 0;
  for (let digit = 1; digit <= ADDRESS_DIGITS; digit++)
    address = address * RADIX + nodes.charCodeAt(edge + digit) - ZERO;
  return address;
}

function withoutAccent(letter: string): string {
  return letter <= 'z' ? letter : letter.normalize('NFD').charAt(0);
}

/** The words that have these letters, whatever their accents: "papa" gives papa and papá. */
export function entriesFor({ root, nodes }: WordGraph, plain: string): Entry[] {
  function from(node: number, word: string): Entry[] {
    if (word.length === plain.length) {
      const kind = KINDS[nodes.charAt(node)];
      return kind ? [{ word, kind }] : [];
    }
    const found: Entry[] = [];
    for (let edge = node + 1; !MARKS.includes(nodes.charAt(edge)); edge += 1 + ADDRESS_DIGITS) {
      const letter = nodes.charAt(edge);
      if (withoutAccent(letter) === plain[word.length]) found.push(...from(addressAfter(nodes, edge), word + letter));
    }
    return found;
  }
  return from(root, '');
}
