import { nameKey } from '../core/name-key.ts';
import { refuse } from '../core/problem.ts';
import words from '../messages/en/server/school.ts';
import { answersInOrder } from '../report/marks.ts';
import type { GameReport, Person } from '../report/schema.ts';
import { asSeatName } from '../room/seats/name.ts';
import { rulesOf } from '../room/state/rules.ts';
import type { Pupil } from './class.ts';
import { type GameSheet, type Player, taskOf } from './column.ts';

// A game's report, as the gradebook keeps it: who was right, and not what anybody typed.

/** A sheet is one item, so it cannot hold a whole audience of strangers. */
const MOST_UNMATCHED = 200;

/** A player who is known to be this pupil: they joined by their pass, or by their whole name. */
function surely({ pupil, name }: Person, pupils: Pupil[]): string | undefined {
  const isCalled = (listed: string): boolean => nameKey(listed) === nameKey(name);
  return pupil ?? pupils.find((one) => isCalled(one.name) || isCalled(asSeatName(one.name)))?.id;
}

/** The only pupil whose name has every word that the player typed, such as their forename alone. */
function likely({ name }: Person, pupils: Pupil[]): string | undefined {
  const wordsOf = (text: string): string[] =>
    nameKey(text)
      .split(/[\s,.]+/)
      .filter(Boolean);
  const typed = wordsOf(name);
  const [only, another] = pupils.filter((pupil) => typed.every((word) => wordsOf(pupil.name).includes(word)));
  return another ? undefined : only?.id;
}

function erased({ id }: Player): Player {
  return { id, name: '', pupil: null, isMended: true, marks: '' };
}

export function isErased({ name }: Player): boolean {
  return name === '';
}

/** Erases each player who was matched to a pupil who is not to be kept. */
export function keepingOnly(sheet: GameSheet, isKept: (pupil: string) => boolean): GameSheet {
  return { ...sheet, players: sheet.players.map((one) => (one.pupil && !isKept(one.pupil) ? erased(one) : one)) };
}

/** `earlier` is the same game as it was last filed, with the teacher's mending. */
export function gameSheetOf(report: GameReport, version: number, pupils: Pupil[], earlier?: GameSheet): GameSheet {
  // The hardest are every question that counts: none that nobody tried, and no tie-break.
  const questions = report.questions.filter(({ id }) => report.hardest.includes(id));
  const { offerDecoys, spelling } = rulesOf(report.setup);
  const tasks = questions.map(({ id: _id, asked: _a, tried: _t, right: _r, mistakes: _m, ...question }) =>
    taskOf(question, report.setup.pack, { offerDecoys, spelling }),
  );

  const people = report.people.filter(({ bot }) => !bot);
  const sure = new Map(people.map((person) => [person, surely(person, pupils)]));
  const present = new Set(sure.values());
  const all = people.flatMap((person): Player | [] => {
    const { id, name } = person;
    const before = earlier?.players.find((player) => player.id === id);
    if (before && isErased(before)) return before;
    const marks = answersInOrder(person, questions).map((answer) => (answer ? Number(answer.right) : ' '));
    if (marks.every((mark) => mark === ' ')) return [];
    const guess = before?.pupil ?? likely(person, pupils);
    const pupil = before?.isMended ? before.pupil : (sure.get(person) ?? (present.has(guess) ? undefined : guess));
    return { id, name, pupil, isMended: before?.isMended, marks: marks.join('') };
  });
  const surplus = new Set(all.filter(({ pupil }) => pupil === undefined).slice(MOST_UNMATCHED));
  const players = all.filter((one) => !surplus.has(one));
  return keepingOnly({ kind: 'game', tasks, players, version }, (pupil) => pupils.some(({ id }) => id === pupil));
}

export function withMatch(sheet: GameSheet, id: string, pupil: string | null): GameSheet {
  const mended = sheet.players.find((one) => one.id === id && !isErased(one));
  if (!mended) refuse('invalid_move', words.noSuchPlayer());
  return { ...sheet, players: sheet.players.map((one) => (one === mended ? { ...one, pupil, isMended: true } : one)) };
}
