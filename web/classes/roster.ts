import { LIMITS } from '../../shared/core/limits.ts';
import { groupBy } from '../../shared/core/lists.ts';
import { nameKey } from '../../shared/core/name-key.ts';
import type { Roster } from '../../shared/formats/rosters/contract.ts';

/** One line of a list of pupils that is not yet saved. */
export interface Entry {
  key: number;
  name: string;
  /** The name the other way round, until it is edited. */
  turned?: string | undefined;
}

export type Fault = 'twice' | 'inClass' | 'long';

export function withRoster(entries: Entry[], { names, turned }: Roster): Entry[] {
  const firstKey = (entries.at(-1)?.key ?? 0) + 1;
  // Swapping is for the list that was read last, since an earlier one has been put right already.
  const earlier = entries.map(({ key, name }) => ({ key, name }));
  return [...earlier, ...names.map((name, index) => ({ key: firstKey + index, name, turned: turned?.[index] }))];
}

export function turnedRound(entries: Entry[]): Entry[] {
  return entries.map((entry) => (entry.turned ? { ...entry, name: entry.turned, turned: entry.name } : entry));
}

/** A line that has been emptied is no pupil. */
export function namesOf(entries: Entry[]): string[] {
  return entries.map(({ name }) => name).filter(nameKey);
}

/** What the server would refuse about each entry, given the names that the class has. */
export function faultsOf(entries: Entry[], inClass: string[]): (Fault | undefined)[] {
  const taken = new Set(inClass.map(nameKey));
  const alike = groupBy(namesOf(entries), nameKey);
  return entries.map(({ name }) => {
    const key = nameKey(name);
    if (taken.has(key)) return 'inClass';
    if ((alike.get(key)?.length ?? 0) > 1) return 'twice';
    return [...name.trim().replace(/\p{M}/gu, '')].length > LIMITS.fullNameLength ? 'long' : undefined;
  });
}
