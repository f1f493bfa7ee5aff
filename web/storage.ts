type Shelf = 'localStorage' | 'sessionStorage';

export interface Store {
  read<Value>(key: string): Value | undefined;
  write(key: string, value: unknown): void;
}

/** Where a browser blocks storage, even reading `localStorage` throws. Values are then kept in memory instead. */
function store(shelf: Shelf): Store {
  const unsaved = new Map<string, unknown>();
  return {
    read<Value>(key: string): Value | undefined {
      if (unsaved.has(key)) return unsaved.get(key) as Value;
      try {
        return JSON.parse(globalThis[shelf].getItem(`primetime.${key}`) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key: string, value: unknown): void {
      try {
        if (value === undefined) globalThis[shelf].removeItem(`primetime.${key}`);
        else globalThis[shelf].setItem(`primetime.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const deviceStore: Store = store('localStorage');
export const tabStore: Store = store('sessionStorage');
