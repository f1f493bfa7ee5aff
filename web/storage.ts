type Shelf = 'localStorage' | 'sessionStorage';

export interface Store {
  read<Value>(key: string): Value | undefined;
  write(key: string, value: unknown): void;
}

/** Where a browser blocks storage, even reading `localStorage` throws. Values are then kept in memory instead. */
function store(shelf: Shelf, prefix = 'primetime.'): Store {
  const unsaved = new Map<string, unknown>();
  return {
    read<Value>(key: string): Value | undefined {
      if (unsaved.has(key)) return unsaved.get(key) as Value;
      try {
        return JSON.parse(globalThis[shelf].getItem(prefix + key) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key: string, value: unknown): void {
      try {
        if (value === undefined) globalThis[shelf].removeItem(prefix + key);
        else globalThis[shelf].setItem(prefix + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const tabStore: Store = store('sessionStorage');
export const lessonStore: Store = store('sessionStorage', 'primetime.lesson.');

/** This tab is a classroom computer's, signed in for one lesson. The page is loaded again when that begins or ends. */
export const inLesson: boolean = !!tabStore.read('lesson');

/** In a lesson the tab stands in for the device, so that no feature can leave anything of the teacher's behind. */
export const deviceStore: Store = inLesson ? lessonStore : store('localStorage');
