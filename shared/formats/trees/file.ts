import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import { NEW_TREE, type TreeLine } from '../../games/twenty-questions/tree.ts';
import words from '../../messages/en/server/formats/trees.ts';
import type { Message } from '../../messages/message.ts';
import { decodeText } from '../files/decode.ts';

interface Entry extends TreeLine {
  line: number;
}

const MARKED = /^([QA]) ?[:：] ?(.*)$/i;
/** Some programs write "#Q" and "#A". In a file that also has "Q:" or "A:", such lines are comments. */
const HASH_MARKED = /^#([QA])\b:? ?(.*)$/i;

function broken(message: Message): never {
  return refuse('invalid_file', message);
}

/** Files marked with "#A" say "Is it a cat?". The game adds those words itself, so only "a cat" is kept. */
function thingIn(guess: string): string {
  return /^is it (.+?) ?\?$/i.exec(guess)?.[1] ?? guess;
}

function* entries(lines: string[]): Generator<Entry> {
  const hashed = !lines.some((text) => MARKED.test(text)) && lines.some((text) => HASH_MARKED.test(text));
  /** A mark that stood alone on its line, and waits for its text on the next. */
  let bare: Entry | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const [, mark, rest = ''] = (hashed ? HASH_MARKED : MARKED).exec(text) ?? [];
    if (text === '' || (!mark && /^#/.test(text) && !(bare && /^#\d/.test(text)))) continue;
    if (bare && mark) broken(words.markForText({ line, mark: bare.kind, markLine: bare.line }));
    if (!bare && !mark) broken(words.noMark({ line }));
    const kind = bare?.kind ?? (mark?.toUpperCase() as TreeLine['kind']);
    const said = bare ? text : rest;
    bare = said === '' ? { kind, line, text: '' } : undefined;
    if (!bare) yield { kind, line, text: hashed && kind === 'A' ? thingIn(said) : said };
  }
  if (bare) broken(words.noText({ line: bare.line, mark: bare.kind }));
}

function checkText({ line, text }: Entry): void {
  const limit = LIMITS.treeTextLength;
  if (text.length > 2 * limit || [...text].length > limit) broken(words.tooLong({ line, most: limit }));
  if (/\p{Cc}/u.test(text)) broken(words.controlCharacters({ line }));
}

/** The tree in a file, or a refusal that names the line at fault and what was expected there. */
export async function readTree(bytes: Uint8Array): Promise<TreeLine[]> {
  return readTreeText((await decodeText(bytes)).text);
}

export function readTreeText(file: string): TreeLine[] {
  const lines = file.split('\n').map((text) => text.replace(/\s+/g, ' ').trim());
  const tree: TreeLine[] = [];
  /** The branches that have yet to begin, with the next one last. */
  const owed: { side: string; line: number }[] = [];
  let things = 0;
  let lastLine = 0;
  for (const entry of entries(lines)) {
    const { kind, text, line } = entry;
    if (tree.length > 0 && !owed.pop()) broken(words.goesOn({ line, lastLine }));
    checkText(entry);
    tree.push({ kind, text });
    lastLine = line;
    if (kind === 'Q') owed.push({ side: 'no', line }, { side: 'yes', line });
    else things++;
    if (things + owed.length > LIMITS.treeThings) {
      refuse('too_large', words.tooManyThings({ most: LIMITS.treeThings }));
    }
  }
  const missing = owed.pop();
  if (missing) broken(words.endsTooSoon({ line: lastLine + 1, side: missing.side, questionLine: missing.line }));
  return tree.length > 0 ? tree : NEW_TREE;
}

export function writeTree(lines: TreeLine[]): string {
  return lines.map(({ kind, text }) => `${kind}: ${text}\n`).join('');
}
