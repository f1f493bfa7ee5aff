import { createScanner } from 'jsonc-parser';
import { refuse } from '../../core/problem.ts';
import type { Warning } from '../common/contract.ts';

export type Json = string | number | boolean | null | Json[] | Map<string, Json>;
export type JsonObject = Map<string, Json>;
type Container = Json[] | JsonObject;

export interface Parsed {
  roots: Json[];
  lines: Map<Json, number>;
  /** The lists and objects that have a mistake in them. */
  broken: Set<Json>;
  faults: Warning[];
}

const DEEPEST = 64;
const MOST_MISTAKES = 20_000;
const OUT_OF_PLACE = 'something is missing or out of place';
const BAD_QUOTE = 'a comma or double quote is missing, or a quote or backslash in a text needs a backslash before it';

interface Token {
  line: number;
  /** A bracket, a comma or a colon. */
  sign?: string;
  /** Undefined for a sign, and for what cannot be read. */
  value?: Json | undefined;
}

function* tokensOf(text: string, firstLine: number): Generator<Token, undefined> {
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const line = firstLine + scanner.getTokenStartLine();
    const source = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    // The scanner objects to a tab in a text, which does no harm.
    const isText = source[0] === '"' && (!scanner.getTokenError() || /^"[^\\]*"$/.test(source));
    if (isText) yield { line, value: scanner.getTokenValue() };
    else if (/^[{}[\],:]$/.test(source)) yield { line, sign: source };
    else if (/^(true|false|null)$/.test(source)) yield { line, value: JSON.parse(source) };
    else if (/^-?\d/.test(source) && !scanner.getTokenError()) yield { line, value: Number(source) };
    else if (source.trim() !== '') yield { line };
  }
}

/** Adds the values in a text to `parsed`. After a mistake it finds its place again, so one bad row costs that row. */
function parseInto({ roots, lines, broken, faults }: Parsed, text: string, firstLine: number): void {
  const open: Container[] = [];
  let key: string | undefined;
  let line = firstLine;
  let afterValue = false;

  function fault(cause: string): void {
    for (const container of open) broken.add(container);
    if (faults.at(-1)?.line === line) return;
    const warning = { line, message: `The JSON is broken here: ${cause}.` };
    if (faults.push(warning) > MOST_MISTAKES) refuseBroken(faults[0] ?? warning);
  }

  function add(value: Json): void {
    const parent = open.at(-1) ?? roots;
    if (Array.isArray(parent)) parent.push(value);
    else if (key === undefined) fault(OUT_OF_PLACE);
    else if ((parent.get(key) ?? value) !== value) fault(`"${key.slice(0, 40)}" is given twice`);
    else parent.set(key, value);
    key = undefined;
  }

  function begin(container: Container): void {
    if (open.length >= DEEPEST) refuse('invalid_file', `The JSON is nested more than ${DEEPEST} levels deep.`);
    if (container instanceof Map && open.at(-1) instanceof Map && key === undefined) {
      fault('a closing brace is missing');
      open.pop();
    }
    add(container);
    open.push(container);
    lines.set(container, line);
  }

  function end(isObject: boolean): void {
    const fits = (container: Container | undefined): boolean =>
      isObject ? container instanceof Map : Array.isArray(container);
    if (key !== undefined || !fits(open.at(-1))) fault(OUT_OF_PLACE);
    if (fits(open.at(-1))) open.pop();
    key = undefined;
  }

  function name(text: string): void {
    const top = open.at(-1);
    if (key !== undefined) fault(OUT_OF_PLACE);
    key = undefined;
    if (!(top instanceof Map)) {
      const listIsUnclosed = open.length > 1 && !(top?.at(-1) instanceof Map);
      if (listIsUnclosed) open.pop();
      else begin(new Map());
      fault('a bracket is missing');
    }
    key = text;
  }

  const tokens = tokensOf(text, firstLine);
  for (let token = tokens.next().value, next = token; token; token = next) {
    const { sign, value } = token;
    line = token.line;
    next = tokens.next().value;
    if (typeof value === 'string' && next?.sign === ':') {
      name(value);
      next = tokens.next().value;
      token = { line };
    } else if (value !== undefined) {
      if (afterValue) fault(BAD_QUOTE);
      add(value);
    } else if (sign === '{' || sign === '[') begin(sign === '{' ? new Map() : []);
    else if (sign === '}' || sign === ']') end(sign === '}');
    else if (sign !== ',') fault(sign ? OUT_OF_PLACE : BAD_QUOTE);
    afterValue = token.value !== undefined;
  }
  if (open.length > 0) fault('it ends too soon');
}

export function refuseBroken({ line, message }: Warning): never {
  return refuse('invalid_file', `Line ${line}: ${message}`);
}

/** JSON or JSON Lines, with comments and spare commas allowed. It reads on after a mistake. */
export function parseJson(text: string): Parsed {
  const parsed: Parsed = { roots: [], lines: new Map(), broken: new Set(), faults: [] };
  const lines = text.split('\n');
  const filled = lines.filter((line) => line.trim() !== '');
  const whole = filled.filter((line) => line.startsWith('{') && line.trimEnd().endsWith('}'));
  if (filled[0]?.startsWith('{') && whole.length >= filled.length / 2 && !/[[{]$/.test(filled[0].trimEnd())) {
    for (const [index, line] of lines.entries()) if (line.trim() !== '') parseInto(parsed, line, index + 1);
  } else parseInto(parsed, text, 1);
  return parsed;
}
