import type { Store } from '../../web/storage.ts';

/** Stands in for a browser's storage. `contents` is everything that somebody could find in it. */
export function fakeStorage(): Store & { contents(): string } {
  const items = new Map<string, string>();
  return {
    read: (key) => JSON.parse(items.get(key) ?? 'null') ?? undefined,
    write: (key, value) => void (value === undefined ? items.delete(key) : items.set(key, JSON.stringify(value))),
    contents: () => [...items.values()].join(),
  };
}
