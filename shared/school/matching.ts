import { groupBy } from '../core/lists.ts';
import { nameKey } from '../core/name-key.ts';
import type { Person } from '../report/schema.ts';
import type { Pupil } from './class.ts';
import { isErased, type Player } from './column.ts';

// Which pupil each player of a game was. A wrong match gives one child another's marks, so a doubt is left to the teacher.

type Match = Pick<Player, 'pupil' | 'isMended'>;

/** Without accents, which children often leave off. */
function wordsOf(name: string): string[] {
  return nameKey(name)
    .normalize('NFD')
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, '')
    .split(/[\s,.]+/)
    .filter(Boolean);
}

/** The only pupil whose name has every word that the player typed, such as their forename alone. */
function guessFrom(name: string, pupils: Pupil[]): string | undefined {
  const typed = wordsOf(name);
  const [only, another] = pupils.filter((pupil) => typed.every((word) => wordsOf(pupil.name).includes(word)));
  return another ? undefined : only?.id;
}

/** By the teacher's word, by a pass, or by a whole name. A pass outranks the erasing of whoever had the seat before. */
function certainMatch({ pupil, name }: Person, pupils: Pupil[], before: Player | undefined): Match | undefined {
  if (before?.isMended && !(pupil && isErased(before))) return { pupil: before.pupil, isMended: true };
  const id = pupil ?? pupils.find((one) => nameKey(one.name) === nameKey(name))?.id;
  return id ? { pupil: id } : undefined;
}

/** `filed` gives a player as they were last filed. A guess stands only if nobody else is, or may be, that pupil. */
export function matchesOf(
  people: Person[],
  pupils: Pupil[],
  filed: (id: string) => Player | undefined,
): Map<Person, Match> {
  const candidates = people.map((person) => {
    const before = filed(person.id);
    const certain = certainMatch(person, pupils, before);
    return { person, certain, pupil: certain ? certain.pupil : (before?.pupil ?? guessFrom(person.name, pupils)) };
  });
  const claims = groupBy(candidates, ({ pupil }) => pupil);
  return new Map(
    candidates.map(({ person, certain, pupil }) => [
      person,
      certain ?? (claims.get(pupil)?.length === 1 ? { pupil } : {}),
    ]),
  );
}
