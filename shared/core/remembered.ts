import { LRUCache } from 'lru-cache';

/** A pack's author chooses the keys, such as a language, so only so many values are kept. */
const MOST_KEPT = 200;

/** Works out the value for each key once. */
export function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  let made: LRUCache<string, [Value]> | undefined;
  return (key) => {
    made ??= new LRUCache({ max: MOST_KEPT, memoMethod: (missing) => [make(missing)] });
    return made.memo(key)[0];
  };
}
