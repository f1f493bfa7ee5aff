import { rightAnswers } from '../../shared/report/marks.ts';
import type { Person } from '../../shared/report/schema.ts';

export const ORDERS = {
  name: (): number => 0,
  highestScore: (a: Person, b: Person): number => b.score - a.score,
  fewestRight: (a: Person, b: Person): number => rightAnswers(a) - rightAnswers(b),
};

export interface Filter {
  role: Person['role'];
  search: string;
  order: keyof typeof ORDERS;
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** `people` arrive sorted by name and the sort is stable, so ties stay in that order. */
export function roll(people: Person[], { role, search, order }: Filter): Person[] {
  const wanted = plain(search);
  return people
    .filter((person) => person.role === role && plain(`${person.name} ${person.team ?? ''}`).includes(wanted))
    .sort(ORDERS[order]);
}
