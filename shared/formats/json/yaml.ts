import { EVENT_ID, type Event, getScalarValue, parseEvents } from 'js-yaml';
import { checkCount, linesOf } from '../common/bounds.ts';
import { DEEPEST, type Json, type JsonObject, type Parsed } from './parse.ts';

/** A key with a list or more keys below it. Lines such as "Q: …" are YAML too, but have nothing nested. */
const NESTED = /:[ \t]*\n+(?: *- | +\S.*:)|^ *- .*:.*\n +\S.*:/m;

function eventsOf(text: string): Event[] | undefined {
  // The parser cannot be stopped midway, so the marks that may each start a value are counted first.
  let count = 0;
  for (const _mark of text.matchAll(/[,:[{]|[-?]\s/g)) checkCount('values', 2 * ++count);
  try {
    return parseEvents(text, { maxDepth: DEEPEST });
  } catch {
    return undefined;
  }
}

/** YAML as the JSON that it stands for, with every value a text, so that "No" and "1.10" stay as they were written. */
export function parseYaml(text: string): Parsed | undefined {
  const events = NESTED.test(text.slice(0, 4000)) ? eventsOf(text) : undefined;
  if (!events) return undefined;
  const parsed: Parsed = { roots: [], lines: new Map(), broken: new Set(), faults: [], size: 0 };
  const open: { container: Json[] | JsonObject; key?: string | undefined; anchor: string; sizeBefore: number }[] = [];
  const anchors = new Map<string, { value: Json; size: number }>();
  const lines = linesOf(text);
  let [line, lineEnd, size, repeated] = [0, 0, 0, 0];

  function add(value: Json): void {
    size += typeof value === 'string' ? value.length + 1 : 1;
    const parent = open.at(-1);
    if (!parent) parsed.roots.push(value);
    else if (Array.isArray(parent.container)) parent.container.push(value);
    else if (parent.key === undefined) parent.key = typeof value === 'string' ? value : '';
    else {
      parent.container.set(parent.key, value);
      parent.key = undefined;
    }
  }

  /** What holds an alias cannot be repeated in its turn, so aliases neither multiply nor loop. */
  function repeat(anchor: string): void {
    const { value = null, size = 0 } = anchors.get(anchor) ?? {};
    repeated += size;
    checkCount('values', repeated);
    for (const holder of open) holder.anchor = '';
    add(value);
  }

  for (const event of events) {
    const anchor = 'anchorStart' in event ? text.slice(event.anchorStart, event.anchorEnd) : '';
    if (event.type === EVENT_ID.ALIAS) repeat(anchor);
    else if (event.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(text, event);
      if (anchor) anchors.set(anchor, { value, size: value.length });
      add(value);
    } else if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) anchors.set(closed.anchor, { value: closed.container, size: size - closed.sizeBefore });
    } else if (event.type !== EVENT_ID.DOCUMENT) {
      const container = event.type === EVENT_ID.MAPPING ? new Map() : [];
      while (lineEnd <= event.start) lineEnd += (lines[line++]?.length ?? 0) + 1;
      checkCount('parts', parsed.lines.set(container, line).size);
      add(container);
      open.push({ container, anchor, sizeBefore: size });
    }
  }
  return parsed;
}
