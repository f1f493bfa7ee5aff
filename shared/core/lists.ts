/** The item at an index that is known to be in range. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} in a list of ${items.length}.`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Every item that ties for the highest score, in order. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const top = items.reduce((high, item) => Math.max(high, scoreOf(item)), -Infinity);
  return items.filter((item) => scoreOf(item) === top);
}

/** `count` runs of nearly equal length, in order. */
export function split<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (index: number): number => Math.floor((index * items.length) / count);
  return range(count).map((index) => items.slice(edge(index), edge(index + 1)));
}

export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter((item) => test(item)).length / (items.length || 1);
}

/** For plain data whose keys are in the same order, such as two copies of a part of a room. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The entries of all the tables. Where a spread would let the last one win, two different values for one name throw. */
export function merged<Value>(...tables: Record<string, Value>[]): Record<string, Value> {
  const all = new Map<string, Value>();
  for (const [name, value] of tables.flatMap((table) => Object.entries(table))) {
    if ((all.get(name) ?? value) !== value) throw new Error(`Two different things are both named "${name}".`);
    all.set(name, value);
  }
  return Object.fromEntries(all);
}
