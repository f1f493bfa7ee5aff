import { groupBy } from '../core/lists.ts';
import { refuse } from '../core/problem.ts';
import words from '../messages/en/server/school.ts';
import type { Question } from '../questions/schema.ts';
import { answersInOrder } from '../report/marks.ts';
import type { ClosedQuestion, GameReport, Person } from '../report/schema.ts';
import { isSeatId } from '../room/state/roster.ts';
import { rulesOf } from '../room/state/rules.ts';
import type { Pupil } from './class.ts';
import { accepting, type GameSheet, hasMarks, isErased, type Player, type Task, taskOf } from './column.ts';
import { matchesOf } from './matching.ts';

// A game's report, as the gradebook keeps it: who was right, and not what anybody typed.

/** A sheet is one item, so it cannot hold a whole audience of strangers. */
const MOST_UNMATCHED = 200;

/** What the gradebook has of the room already. */
export interface EarlierSheets {
  /** This game, as it was last filed. */
  same: GameSheet | undefined;
  /** The game before it. Seats go on from game to game, and so does what is known of who has them. */
  previous: GameSheet | undefined;
}

function erased(id: string): Player {
  return { id, name: '', pupil: null, isMended: true, marks: '' };
}

/** Erases each player who was matched to a pupil who is not to be kept. */
export function keepingOnly(sheet: GameSheet, isKept: (pupil: string) => boolean): GameSheet {
  return { ...sheet, players: sheet.players.map((one) => (one.pupil && !isKept(one.pupil) ? erased(one.id) : one)) };
}

/** A player of one filing of a game, with their marks lined up with the questions of another. */
export function realigned(player: Player, from: Question[], to: Question[]): Player {
  // A round of pictures may ask the same words again and again, so each old place is used once.
  const wordsOf = ({ text, answer }: Question): string => JSON.stringify([text, answer]);
  const places = groupBy([...from.entries()], ([, question]) => wordsOf(question));
  const marks = to.map((question) => player.marks[places.get(wordsOf(question))?.shift()?.[0] ?? -1] ?? ' ');
  return { ...player, marks: marks.join('') };
}

function tasksOf({ setup, people }: GameReport, questions: ClosedQuestion[]): Task[] {
  const { offerDecoys, spelling } = rulesOf(setup);
  const accepted = people.flatMap(({ answers }) => answers.filter(({ ruled, right }) => ruled && right));
  return questions.map(({ id, asked: _asked, tried: _tried, right: _right, mistakes: _mistakes, ...question }) => {
    const responses = accepted.flatMap((answer) => (answer.question === id && answer.response) || []);
    return accepting(taskOf(question, setup.pack, { offerDecoys, spelling }), responses);
  });
}

/** A seat outlasts its game. So somebody who let every clock run out was away, and absence is not a zero. */
function marksOf(person: Person, questions: ClosedQuestion[]): string {
  const wasAway = person.answers.every(({ silence }) => silence === 'timeout');
  const marks = answersInOrder(person, questions).map((answer) => (answer && !wasAway ? Number(answer.right) : ' '));
  return marks.join('');
}

export function gameSheetOf(
  report: GameReport,
  version: number,
  pupils: Pupil[],
  { same, previous }: EarlierSheets,
): GameSheet {
  const people = report.people.filter(({ bot }) => !bot);
  // The host may have cleared the audience since, which takes its members and their tries out of the report.
  const cleared = (same?.players ?? [])
    .filter(({ id, pupil }) => pupil && !isSeatId(id) && !people.some((person) => person.id === id))
    .map((player) => realigned(player, same?.tasks ?? [], report.questions));
  // The hardest are every question that counts: none that nobody tried, and no tie-break.
  const questions = report.questions.filter(
    ({ id }, place) => report.hardest.includes(id) || cleared.some(({ marks }) => marks[place] !== ' '),
  );
  const matched = [...(previous?.players ?? []), ...(same?.players ?? [])].filter(({ pupil }) => pupil !== undefined);
  const known = new Map(matched.map((player) => [player.id, player]));
  const reported = [...matchesOf(people, pupils, known)].map(([person, match]): Player => {
    const { id, name, pupil: byPass } = person;
    const before = known.get(id);
    const staysErased = before && isErased(before) && match.pupil === null;
    return staysErased ? before : { id, name, ...match, byPass, marks: marksOf(person, questions) };
  });

  const unmatched = new Set(
    reported.filter((one) => one.pupil === undefined && hasMarks(one)).slice(0, MOST_UNMATCHED),
  );
  const players = [
    ...reported.filter((one) => one.pupil !== undefined || unmatched.has(one)),
    ...cleared.map((player) => realigned(player, report.questions, questions)),
  ];
  const tasks = tasksOf(report, questions);
  return keepingOnly({ kind: 'game', tasks, players, version }, (pupil) => pupils.some(({ id }) => id === pupil));
}

export function withMatch(sheet: GameSheet, id: string, pupil: string | null): GameSheet {
  const mended = sheet.players.find((one) => one.id === id && !isErased(one));
  if (!mended) refuse('invalid_move', words.noSuchPlayer());
  return { ...sheet, players: sheet.players.map((one) => (one === mended ? { ...one, pupil, isMended: true } : one)) };
}
