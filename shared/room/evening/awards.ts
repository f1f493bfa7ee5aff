import { at, best, groupBy } from '../../core/lists.ts';
import type { Award, CountedGame } from '../state/evening.ts';
import { idsOf } from '../state/roster.ts';
import type { AskedQuestion, Result, RoomState, Seat } from '../state/state.ts';
import { leadersAfter, placeAfter, pointsOf } from './points.ts';

/** With the champion, this is one each for a family of eight. */
const MOST_AWARDS = 7;
/** Knowing what one other player did not is no feat. */
const FEWEST_TO_OUTSHINE = 3;

/** What the evening held for one player. */
interface Showing {
  seat: Seat;
  /** In the order asked. */
  answers: { question: AskedQuestion; result: Result }[];
  /** Their place after each game. */
  places: number[];
}

/** Something to be best at. It goes to nobody unless the best reaches `least`. */
interface Contest extends Pick<Award, 'kind' | 'category'> {
  least: number;
  measure(showing: Showing): number;
  /** Reaching `least` is enough, so each of several players may have it. */
  isForAnybody?: true;
}

function rightAnswers({ answers }: Showing): Showing['answers'] {
  return answers.filter(({ result }) => result.verdict === 'right');
}

function placesClimbed({ places }: Showing): number {
  return Math.max(...places) - at(places, places.length - 1);
}

function longestStreak({ answers }: Showing): number {
  let [longest, streak] = [0, 0];
  for (const { result } of answers) {
    streak = result.verdict === 'right' ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

/** A guess is left out, since only one can be the nearest. */
function knewAlone(showing: Showing): number {
  return rightAnswers(showing).filter(({ question: { results }, result }) => {
    const right = results.filter(({ verdict }) => verdict === 'right');
    return results.length >= FEWEST_TO_OUTSHINE && right.length === 1 && result.figure?.guess === undefined;
  }).length;
}

function goodGuesses(showing: Showing): number {
  return rightAnswers(showing).filter(({ result }) => result.figure?.guess !== undefined).length;
}

function unbrokenTries({ answers }: Showing): number {
  return answers.every(({ result }) => result.verdict === 'right' || result.verdict === 'wrong') ? answers.length : 0;
}

/** The rarest first. The last is within reach of the youngest. */
function contestsOver(questions: AskedQuestion[]): Contest[] {
  const categories = [...groupBy(questions, ({ category }) => category)].sort(([, a], [, b]) => b.length - a.length);
  const specialists = categories.map(([category]): Contest => {
    const measure = (showing: Showing): number =>
      rightAnswers(showing).filter(({ question }) => question.category === category).length;
    return { kind: 'specialist', category, least: 2, measure };
  });
  const countRight = (showing: Showing): number => rightAnswers(showing).length;
  return [
    { kind: 'comeback', least: 1, measure: placesClimbed },
    { kind: 'knew-alone', least: 1, measure: knewAlone },
    { kind: 'streak', least: 3, measure: longestStreak },
    { kind: 'guesser', least: 1, measure: goodGuesses },
    { kind: 'most-right', least: 3, measure: countRight },
    ...specialists,
    { kind: 'trier', least: 5, measure: unbrokenTries },
    { kind: 'bright-spark', least: 1, measure: countRight, isForAnybody: true },
  ];
}

function showingOf(room: RoomState, seat: Seat, games: CountedGame[], questions: AskedQuestion[]): Showing {
  const ids = idsOf(seat);
  const answers = questions.flatMap((question) =>
    question.results.filter((result) => ids.includes(result.seat)).map((result) => ({ question, result })),
  );
  return { seat, answers, places: games.map((_, index) => placeAfter(room, seat, games.slice(0, index + 1))) };
}

/**
 * Each award is true: nobody did better at it, the champion included. But a champion has a prize already, and nobody
 * gets two, so an award that is shared goes to whoever is lowest in the standings and has none yet.
 */
export function awardsFor(room: RoomState, games: CountedGame[], questions: AskedQuestion[]): Award[] {
  const showings = room.seats
    .map((seat) => showingOf(room, seat, games, questions))
    .sort((a, b) => pointsOf(a.seat, games) - pointsOf(b.seat, games));
  const champions = leadersAfter(room, games);
  const awards: Award[] = [];
  const isEmptyHanded = ({ seat }: Showing): boolean =>
    !seat.bot && !champions.includes(seat) && !awards.some(({ player }) => player === seat.id);

  for (const { kind, category, least, measure, isForAnybody } of contestsOver(questions)) {
    const deserving = (isForAnybody ? showings : best(showings, measure)).filter((one) => measure(one) >= least);
    for (const showing of deserving.filter(isEmptyHanded).slice(0, isForAnybody ? undefined : 1)) {
      awards.push({ kind, player: showing.seat.id, amount: measure(showing), category });
    }
  }
  return awards.slice(0, MOST_AWARDS);
}
