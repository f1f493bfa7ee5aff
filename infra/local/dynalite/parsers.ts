/// <reference path="./dynalite.d.ts" />
import conditionParser from 'dynalite/db/conditionParser.js';
import updateParser from 'dynalite/db/updateParser.js';
import { LRUCache } from 'lru-cache';

type Values = Record<string, object>;

interface Context {
  attrNames?: Record<string, string>;
  attrVals?: Values;
  unusedAttrNames: Record<string, unknown>;
  unusedAttrVals: Record<string, unknown>;
  isKeyCondition?: boolean;
}

/** One of dynalite's expression parsers. It puts the call's values into the tree, in place of their placeholders. */
export interface Parser {
  parse(text: string, options: { context: Context }): unknown;
}

interface Parsed {
  tree: unknown;
  /** The placeholder of each value in the tree. */
  names: Map<unknown, string>;
}

/** A copy of a parsed expression, with another call's values where the first call's were. */
function rebound(node: unknown, names: Parsed['names'], values: Values): unknown {
  if (typeof node !== 'object' || node === null) return node;
  const name = names.get(node);
  if (name) return values[name];
  if (Array.isArray(node)) return node.map((child) => rebound(child, names, values));
  const fields = Object.entries(node).map(([field, child]) => [field, rebound(child, names, values)]);
  return Object.assign(Object.create(Object.getPrototypeOf(node)), Object.fromEntries(fields));
}

function remembering(parse: Parser['parse']): Parser['parse'] {
  const parses = new LRUCache<string, Parsed>({ max: 500 });
  return (text, { context }) => {
    const { attrNames = {}, attrVals = {}, isKeyCondition } = context;
    const values = Object.entries(attrVals);
    // The parser checks only the type of each value, except that it checks the order of a BETWEEN's two bounds.
    const shape = /between/i.test(text) ? attrVals : values.map(([name, value]) => name + Object.keys(value));
    const key = JSON.stringify([text, isKeyCondition, attrNames, shape]);
    const parsed = parses.get(key) ?? {
      tree: parse(text, { context }),
      names: new Map(values.map(([name, value]) => [value, name])),
    };
    parses.set(key, parsed);
    for (const name of text.match(/[#:]\w+/g) ?? []) {
      delete (name.startsWith('#') ? context.unusedAttrNames : context.unusedAttrVals)[name];
    }
    return rebound(parsed.tree, parsed.names, attrVals);
  };
}

const QUICK_PARSERS = [conditionParser, updateParser].map((parser) => ({ parser, parse: remembering(parser.parse) }));

/** dynalite's parsers are slow, so they are made to read an expression once for each set of names and value types. */
export function rememberParses(): void {
  for (const { parser, parse } of QUICK_PARSERS) parser.parse = parse;
}
