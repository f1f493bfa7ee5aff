// JSON whose keys say nothing that is known here is laid out as a table, whose columns are known by their contents.
import { best, groupBy, sum } from '../../core/lists.ts';
import { checkCount } from '../common/bounds.ts';
import type { ImportOptions } from '../common/contract.ts';
import type { Reading, Row } from '../common/reading.ts';
import { isAsked } from '../common/rows.ts';
import { readSheets } from '../tables/read.ts';
import { scalar } from './fields.ts';
import type { Json, JsonObject, Parsed } from './parse.ts';

const MOST_FIELDS = 40;

const childrenOf = (value: Json): Json[] => (typeof value === 'object' && value ? [...value.values()] : []);

/** The objects that are most like questions. Those of one sort are as deep as each other, and start with one key. */
function recordsIn(roots: Json[]): JsonObject[] {
  const sorts: JsonObject[][] = [];
  for (let level = roots; level.length > 0; level = level.flatMap(childrenOf)) {
    const objects = level.filter((value) => value instanceof Map).filter(({ size }) => size > 1 && size <= MOST_FIELDS);
    for (const sort of groupBy(objects, (object) => object.keys().next().value).values()) if (sort[1]) sorts.push(sort);
  }
  const weight = (value: Json): number => (typeof value === 'string' ? value.length * (isAsked(value) ? 20 : 1) : 0);
  return best(sorts, (sort) => sum(sort.flatMap(childrenOf).map(weight)))[0] ?? [];
}

/** A field's cells. A choice that has a flag of its own is starred, as a table would have it. */
function cellsOf(value: Json): string[] {
  const inner = childrenOf(value);
  const text = inner.findLast((item) => typeof item === 'string');
  const isFlagged = value instanceof Map && text && inner.some((item) => typeof item === 'boolean');
  if (isFlagged) return [inner.includes(true) ? `*${text}` : text];
  return inner.length > 0 ? inner.slice(0, MOST_FIELDS).flatMap(cellsOf) : [scalar(value) ?? ''];
}

function readRecords({ roots, lines, broken }: Parsed, options: ImportOptions): Reading | undefined {
  const records = recordsIn(roots).filter((record) => !broken.has(record));
  if (records.length === 0) return undefined;
  checkCount('questions', records.length);
  const widths = new Map<string, number>();
  for (const record of records) {
    for (const [key, value] of record) widths.set(key, Math.max(widths.get(key) ?? 0, cellsOf(value).length));
  }
  checkCount('values', records.length * sum([...widths.values()]));
  // Keys that differ only in a number are put in its order, which is the order that a right choice is counted in.
  const keys = [...groupBy([...widths.keys()], (key) => key.replace(/\d$/, '')).values()].flatMap((run) => run.sort());
  const spread = (cellsFor: (key: string) => string[], spare?: string): string[] =>
    keys.flatMap((key) => {
      const cells = cellsFor(key);
      return Array.from({ length: widths.get(key) ?? 0 }, (_, place) => cells[place] ?? spare ?? key);
    });
  const rows = records.map((record) => ({
    line: lines.get(record) ?? 1,
    cells: spread((key) => cellsOf(record.get(key) ?? null), ''),
  }));
  const reading = readSheets([{ name: '', rows }], { ...options, header: 0 });
  const headings = spread(() => []);
  for (const [place, column] of reading.table?.columns.entries() ?? [])
    column.heading = headings[place]?.slice(0, 200) ?? '';
  return { ...reading, format: 'json' };
}

/** A list of lists is a table as it stands. */
function rowsOf({ roots: [root], lines, faults }: Parsed): Row[] | undefined {
  const rows = root instanceof Map ? root.get('values') : root;
  if (faults.length > 0 || !Array.isArray(rows) || rows.length === 0 || !rows.every(Array.isArray)) return undefined;
  const spread = lines.get(rows[0] ?? null) !== lines.get(rows.at(-1) ?? null);
  return rows.map((row, index) => ({
    line: (spread && lines.get(row)) || index + 1,
    cells: row.flat().map((cell) => scalar(cell) ?? ''),
  }));
}

export function readAsTable(parsed: Parsed, options: ImportOptions): Reading | undefined {
  const rows = rowsOf(parsed);
  const reading = rows ? readSheets([{ name: '', rows }], options) : readRecords(parsed, options);
  return reading && { ...reading, warnings: [...parsed.faults, ...reading.warnings] };
}
