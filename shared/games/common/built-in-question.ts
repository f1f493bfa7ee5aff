import { at, range } from '../../core/lists.ts';
import { pick } from '../../core/random.ts';
import type { NewQuestion, Table } from '../../room/play/table.ts';
import type { OwnQuestion } from '../../room/state/state.ts';

export type Drawn = Pick<NewQuestion, 'source' | 'own'>;

/** For a game that needs a kind of question which the pack lacks. None comes again until the game has asked them all. */
export function drawBuiltIn({ opened, random }: Table, all: readonly OwnQuestion[]): Drawn {
  const sources = range(all.length).map((index) => -1 - index);
  const unasked = sources.filter((source) => !opened.includes(source));
  const source = pick(random, unasked.length > 0 ? unasked : sources);
  return { source, own: at(all, -1 - source) };
}
