import { printParseErrorCode, visit } from 'jsonc-parser';
import { refuse } from '../../core/problem.ts';
import fileWords from '../../messages/en/server/formats/files.ts';
import words from '../../messages/en/server/formats/json.ts';
import { type Message, say } from '../../messages/message.ts';
import { checkCount, linesOf } from '../common/bounds.ts';
import type { Warning } from '../common/reading.ts';

export type Json = string | number | boolean | null | Json[] | Map<string, Json>;
export type JsonObject = Map<string, Json>;
type Container = Json[] | JsonObject;

export interface Parsed {
  roots: Json[];
  lines: Map<Json, number>;
  /** The lists and objects that have a mistake in them. */
  broken: Set<Json>;
  faults: Warning[];
  /** How many values it has, at any depth. */
  size: number;
}

export const DEEPEST = 64;
const MOST_MISTAKES = 20_000;

/** What to say of one of the parser's errors, which it met at `token`. Undefined for one that loses nothing. */
function mistakeOf(error: string, token: string, parent: Container | undefined): Message | undefined {
  const isHarmless =
    // A tab in a text, a no-break space between values, or the end of the text.
    error === 'InvalidCharacter' ||
    token.trim() === '' ||
    // A spare comma, or a missing one. Between two texts of a list, that may be a quote inside one text.
    token === ',' ||
    (error === 'CommaExpected' && (parent instanceof Map || /^[[{]/.test(token)));
  if (isHarmless) return undefined;
  if (error === 'PropertyNameExpected' && token === '{') return words.unclosed();
  return /^[[\]{},:]$/.test(token) ? words.outOfPlace() : words.badQuote();
}

/** Adds the values in a text to `parsed`, and notes which of them hold a mistake. */
function parseInto(parsed: Parsed, text: string, firstLine: number): void {
  const { roots, lines, broken, faults } = parsed;
  // Inside a list, the parser reads any number of values, and not just the first.
  const source = `[${text.trimEnd()}`;
  const open: Container[] = [];
  let key: string | undefined;

  function fault(message: Message, row: number): void {
    for (const container of open) broken.add(container);
    const warning = { line: firstLine + row, message };
    if (faults.at(-1)?.line !== warning.line && faults.push(warning) > MOST_MISTAKES)
      refuseBroken(faults[0] ?? warning);
  }

  function add(value: Json, _offset: number, _length: number, row: number): void {
    checkCount('values', ++parsed.size);
    const parent = open.at(-1) ?? roots;
    const field = key ?? '';
    if (Array.isArray(parent)) parent.push(value);
    else if ((parent.get(field) ?? value) === value) parent.set(field, value);
    else fault(words.givenTwice({ field: field.slice(0, 40) }), row);
    key = undefined;
  }

  function begin(container: Container, offset: number, row: number): void {
    if (offset === 0) return;
    if (open.length >= DEEPEST) refuse('invalid_file', words.tooDeep({ most: DEEPEST }));
    add(container, offset, 1, row);
    open.push(container);
    checkCount('parts', lines.set(container, firstLine + row).size);
  }

  function end(offset: number, _length: number, row: number): void {
    if (offset >= source.length && open.length > 0) fault(words.endsTooSoon(), row);
    open.pop();
  }

  visit(
    source,
    {
      onObjectBegin: (offset, _length, row) => begin(new Map(), offset, row),
      onArrayBegin: (offset, _length, row) => begin([], offset, row),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: add,
      onObjectProperty(name) {
        key = name;
      },
      onError(code, offset, length, row) {
        const token = source.slice(offset, offset + length);
        const lacksValue = key !== undefined && token === ',';
        const mistake = lacksValue ? words.outOfPlace() : mistakeOf(printParseErrorCode(code), token, open.at(-1));
        if (mistake) fault(mistake, row);
      },
    },
    { allowTrailingComma: true },
  );
}

export function refuseBroken({ line = 1, message }: Warning): never {
  return refuse('invalid_file', fileWords.atLine({ line, warning: say(message) }));
}

/** JSON or JSON Lines, with comments and spare commas allowed. It reads on after a mistake. */
export function parseJson(text: string): Parsed {
  const parsed: Parsed = { roots: [], lines: new Map(), broken: new Set(), faults: [], size: 0 };
  const lines = linesOf(text);
  const filled = lines.filter((line) => line.trim() !== '');
  const whole = filled.filter((line) => line.startsWith('{') && line.trimEnd().endsWith('}'));
  if (filled[0]?.startsWith('{') && whole.length >= filled.length / 2 && !/[[{]$/.test(filled[0].trimEnd())) {
    for (const [index, line] of lines.entries()) if (line.trim() !== '') parseInto(parsed, line, index + 1);
  } else parseInto(parsed, text, 1);
  return parsed;
}
