import { useState } from 'preact/hooks';
import { deviceStore } from '../storage.ts';
import type { ListedClass } from './lists.ts';

const KEY = 'chosen-class';
export const NO_CLASS = '';

/** The class that this device chose last. If that has gone, or is another teacher's, it is the one last used. */
export function useChosenClass(
  classes: ListedClass[],
): [chosen: ListedClass | undefined, choose: (id: string) => void] {
  const [id, setId] = useState(() => deviceStore.read<string>(KEY));
  function choose(picked: string): void {
    deviceStore.write(KEY, picked);
    setId(picked);
  }
  const [lastUsed] = classes.toSorted((one, other) => other.usedAt - one.usedAt);
  return [id === NO_CLASS ? undefined : (classes.find((one) => one.id === id) ?? lastUsed), choose];
}
