import { sum } from '../../shared/core/lists.ts';
import { ScoreAudit } from '../support/scores.ts';
import { type History, newsIn } from './history.ts';
import type { Party } from './party.ts';
import { countedFor } from './timing.ts';

/** Who gains a point between two versions, in each game that has no questions. */
const WINNERS = {
  'high-low': (before, { drawsMade, sides, higher, calls }) => {
    if (drawsMade === (before?.drawsMade ?? 0)) return [];
    if (sides) return [sides[higher]];
    return Object.keys(calls).filter((seat) => (calls[seat] === 'higher') === (higher === 'right'));
  },
  'twenty-questions': (before, { outcome, player, thinker, guesses = [] }) => {
    if (!outcome || outcome === 'guessed' || before.outcome) return [];
    return [guesses.find(({ right }) => right)?.player ?? thinker ?? player];
  },
};

/** A right call that was counted late gains its point by the cards that the time-out dealt. */
function lateWinners({ states, moments }: History, before, state): string[] {
  const { action, seat, body } = moments.find((moment) => moment.state === state).move;
  const version = action === 'call' && countedFor(before, state);
  if (!version) return [];
  return (body.call === 'higher') === (states[version].game.higher === 'right') ? [seat] : [];
}

function* pointErrors(history: History): Generator<string> {
  const { states } = history;
  /** The points that stand, as of each version. */
  const standing = new Map<number, [seat: string, points: number][]>();
  for (const [index, state] of states.entries()) {
    const before = states[index - 1];
    if (state.status === 'lobby') continue;
    const news = newsIn(before, state);
    const cardsIn = ({ game }) => `${game.left} and ${game.right}`;
    if (news.some(({ type }) => type === 'counted-late') && cardsIn(state) !== cardsIn(before)) {
      yield `a late move changed the cards from ${cardsIn(before)} to ${cardsIn(state)} at version ${state.version}`;
    }
    const undone = news.some(({ type }) => type === 'undone');
    const from = undone ? states[before.undo.version - 1] : before;
    const points = [
      ...(standing.get(from.version) ?? []),
      ...WINNERS[state.setup.game](from.game, state.game).map((seat) => [seat, 1]),
      ...lateWinners(history, before, state).map((seat) => [seat, 1]),
      ...news.filter(({ type }) => type === 'adjusted').map(({ player, amount }) => [player, amount]),
    ];
    standing.set(state.version, points);
    for (const { id } of state.seats) {
      const [score, due] = [sum(state.scores[id] ?? []), sum(points.map(([seat, some]) => (seat === id ? some : 0)))];
      if (score !== due) yield `${id} has ${score} at version ${state.version}, and is due ${due}`;
    }
  }
}

/** At every version, each score is what the verdicts, draws and adjustments that stand come to. */
export function checkScores(_party: Party, history: History): string[] {
  const { states } = history;
  const audit = new ScoreAudit((version) => states[version - 1]);
  const errors =
    states[0].setup.game in WINNERS
      ? [...pointErrors(history)]
      : states.slice(1).flatMap((state, index) => audit.errorsIn(states[index], state));
  return errors.map((error) => `scores: ${error}`);
}
