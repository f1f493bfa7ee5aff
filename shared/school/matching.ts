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

/** By the teacher's word, by a pass, or by a whole name. A seat stays erased until its name is on the list again. */
function certainMatch({ pupil, name }: Person, pupils: Pupil[], before: Player | undefined): Match | undefined {
  const id = pupil ?? pupils.find((one) => nameKey(one.name) === nameKey(name))?.id;
  if (before?.isMended && !(id && isErased(before))) return { pupil: before.pupil, isMended: true };
  return id ? { pupil: id } : undefined;
}

/** `known` has the players as they were last filed, by id. A guess stands only if nobody else is, or may be, that pupil. */
export function matchesOf(people: Person[], pupils: Pupil[], known: Map<string, Player>): Map<Person, Match> {
  const candidates = people.map((person) => {
    const filed = known.get(person.id);
    const before = filed?.byPass === person.pupil ? filed : undefined;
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
