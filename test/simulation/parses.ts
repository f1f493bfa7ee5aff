import { LRUCache } from 'lru-cache';

/** A copy of a parsed expression, with another call's values where the first call's were. */
function rebound(node, names: Map<unknown, string>, values) {
  if (typeof node !== 'object' || node === null) return node;
  if (names.has(node)) return values[names.get(node)];
  if (Array.isArray(node)) return node.map((child) => rebound(child, names, values));
  const copy = Object.create(Object.getPrototypeOf(node));
  for (const field in node) copy[field] = rebound(node[field], names, values);
  return copy;
}

/** Has one of dynalite's parsers, which are slow, read each expression once for each set of names and value types. */
export function rememberParses(parser): void {
  const { parse } = parser;
  const parses = new LRUCache<string, { tree; names: Map<unknown, string>; used }>({ max: 2000 });
  parser.parse = (text: string, { context }) => {
    const { attrNames = {}, attrVals = {}, isKeyCondition } = context;
    // Only of a BETWEEN's values does the parser check more than the type.
    const shape = /between/i.test(text)
      ? attrVals
      : Object.entries(attrVals).map(([name, value]) => name + Object.keys(value));
    const key = JSON.stringify([text, isKeyCondition, attrNames, shape]);
    let parsed = parses.get(key);
    if (!parsed) {
      parsed = {
        tree: parse(text, { context }),
        names: new Map(Object.entries(attrVals).map(([name, value]) => [value, name])),
        used: text.match(/[#:]\w+/g) ?? [],
      };
      parses.set(key, parsed);
    }
    for (const name of parsed.used) delete context[name.startsWith('#') ? 'unusedAttrNames' : 'unusedAttrVals'][name];
    return rebound(parsed.tree, parsed.names, attrVals);
  };
}
