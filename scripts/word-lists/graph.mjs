// Writes the text that shared/judge/words/graph.ts reads, which describes its layout.

const ADDRESS_DIGITS = 4;
const RADIX = 44;
const ZERO = '0'.charCodeAt(0);

/** @param {number} address */
function inDigits(address) {
  if (address >= RADIX ** ADDRESS_DIGITS) throw new Error('The graph has outgrown its addresses.');
  const digits = Array.from({ length: ADDRESS_DIGITS }, (_, place) => Math.floor(address / RADIX ** place) % RADIX);
  return String.fromCharCode(...digits.reverse().map((digit) => ZERO + digit));
}

/** @param {Map<string, string>} kinds Each word, and the mark of its kind. @returns {{root: number, nodes: string}} */
export function wordGraph(kinds) {
  const words = [...kinds.keys()].sort();
  /** Where each node begins, by its text. Words that end alike share their nodes, which is why the graph is small. */
  const addresses = new Map();
  let size = 0;

  /**
   * Writes the node for a run of the words that have their first `depth` letters in common.
   * @param {number} from @param {number} to @param {number} depth @returns {number} Its address.
   */
  function nodeOf(from, to, depth) {
    const ending = words[from]?.length === depth ? words[from] : undefined;
    let node = ending === undefined ? '.' : kinds.get(ending);
    for (let start = ending === undefined ? from : from + 1, end = start; start < to; start = end) {
      const letter = words[start]?.[depth];
      while (end < to && words[end]?.[depth] === letter) end++;
      node += `${letter}${inDigits(nodeOf(start, end, depth + 1))}`;
    }
    if (!addresses.has(node)) {
      addresses.set(node, size);
      size += node?.length ?? 0;
    }
    return addresses.get(node);
  }

  const root = nodeOf(0, words.length, 0);
  return { root, nodes: [...addresses.keys()].join('') };
}
