import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/problem.ts';
import { NEW_TREE, type TreeLine } from '../../games/twenty-questions/tree.ts';
import { decodeText } from '../common/decode.ts';

interface Entry extends TreeLine {
  line: number;
}

const MARKED = /^([QA]) ?[:：] ?(.*)$/i;
/** One course's layout marks its lines so. In a file that has any other mark, these are comments. */
const HASH_MARKED = /^#([QA])\b:? ?(.*)$/i;

function broken(line: number, expected: string): never {
  return refuse('invalid_file', `At line ${line}, expected ${expected}.`);
}

/** That layout words each thing as a guess, which the game does by itself. */
function thingIn(guess: string): string {
  return /^is it (.+?) ?\?$/i.exec(guess)?.[1] ?? guess;
}

function* entries(lines: string[]): Generator<Entry> {
  const hashed = !lines.some((text) => MARKED.test(text)) && lines.some((text) => HASH_MARKED.test(text));
  let bare: Entry | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const [, mark, rest = ''] = (hashed ? HASH_MARKED : MARKED).exec(text) ?? [];
    if (text === '' || (!mark && /^#/.test(text) && !(bare && /^#\d/.test(text)))) continue;
    if (bare && mark) broken(line, `the text that belongs to the "${bare.kind}:" of line ${bare.line}`);
    if (!bare && !mark) broken(line, '"Q:" and a question, "A:" and a thing, or "#" and a comment');
    const kind = bare?.kind ?? (mark?.toUpperCase() as TreeLine['kind']);
    const said = bare ? text : rest;
    bare = said === '' ? { kind, line, text: '' } : undefined;
    if (!bare) yield { kind, line, text: hashed && kind === 'A' ? thingIn(said) : said };
  }
  if (bare) broken(bare.line, `some text after "${bare.kind}:"`);
}

function checkText({ line, text }: Entry): void {
  const limit = LIMITS.treeTextLength;
  if (text.length > 2 * limit || [...text].length > limit) broken(line, `at most ${limit} characters`);
  if (/\p{Cc}/u.test(text)) broken(line, 'plain text, with no control characters');
}

/** The tree in a file, or a refusal that names the line at fault and what was expected there. */
export function readTree(bytes: Uint8Array): TreeLine[] {
  return readTreeText(decodeText(bytes));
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
    if (tree.length > 0 && !owed.pop()) broken(line, `the end of the file: the tree was complete at line ${lastLine}`);
    checkText(entry);
    tree.push({ kind, text });
    lastLine = line;
    if (kind === 'Q') owed.push({ side: 'no', line }, { side: 'yes', line });
    else things++;
    if (things + owed.length > LIMITS.treeThings) {
      refuse('too_large', `A tree holds at most ${LIMITS.treeThings.toLocaleString('en')} things.`);
    }
  }
  const missing = owed.pop();
  if (missing)
    broken(lastLine + 1, `the ${missing.side}-branch of the question at line ${missing.line}, but the file ends`);
  return tree.length > 0 ? tree : NEW_TREE;
}

export function writeTree(lines: TreeLine[]): string {
  return lines.map(({ kind, text }) => `${kind}: ${text}\n`).join('');
}
