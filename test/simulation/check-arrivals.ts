import { missingEffect } from './effects.ts';
import { whyRefused, whyVoid } from './excuses.ts';
import type { History } from './history.ts';
import { isRefused, type Party } from './party.ts';
import { type Arrival, isCountedLate, isInTime, isTooLate, type Play, playsOf, releaseOf } from './timing.ts';

function describe({ moments }: History, { move, copy, index }: Arrival): string {
  const { version, prompt } = moments[index].state;
  const what = `${move.action} ${JSON.stringify(move.body)} by ${move.who}`;
  return `${what}, which arrived at ${copy.arrivedAt} in stored version ${version} (${prompt?.phase})`;
}

/** A late answer that has to wait for the host's verdict brings its prompt back, under a new step. */
function stepOfWait({ moments }: History, { move, place, spell }: Play): number {
  const { prompt, step } = moments[place].state;
  return prompt?.lockedAt !== undefined && prompt.replies[move.who]?.pending ? step : spell.step;
}

/** Every move of a seat's that arrived in time counted, and none that arrived too late did. */
export function* checkArrivals({ moves, cluster }: Party, history: History): Generator<string> {
  const plays = playsOf(moves, history);
  function* unlessExcused(excuse: string | undefined, failure: string): Generator<string> {
    if (excuse) cluster.count(`excused: ${excuse}`);
    else yield `uncounted: ${failure}`;
  }
  for (const play of plays) {
    const { arrivals, candidates, place, spell } = play;
    for (const arrival of arrivals.filter(({ copy }) => isRefused(copy))) {
      if (isInTime(history, plays, arrival)) {
        const failure = `${describe(history, arrival)}, was told "${arrival.copy.problem.detail}"`;
        yield* unlessExcused(whyRefused(history, plays, arrival), failure);
      } else if (isTooLate(history, plays, arrival, Infinity)) cluster.count('refused as too late');
    }
    if (candidates.length === 0) continue;
    if (candidates.every((arrival) => isTooLate(history, plays, arrival, place))) {
      yield `too late: ${describe(history, candidates[0])}, is in stored version ${history.moments[place].state.version}`;
    } else if (spell) {
      const arrival = candidates.find((one) => one.spell);
      // With no step, a move that finds its prompt void is for the next.
      const hasStrayed = place > spell.end && !isCountedLate(history, play);
      if (hasStrayed && !candidates.every((one) => isInTime(history, plays, one))) continue;
      const missing = hasStrayed ? 'it landed on a later prompt' : missingEffect(history, play, plays);
      const waited = { ...spell, step: stepOfWait(history, play) };
      const until = Math.max(place, releaseOf(history, waited));
      const excuse = missing && whyVoid(history, plays, { ...arrival, spell: waited }, until);
      if (missing) yield* unlessExcused(excuse, `${describe(history, arrival)}, was taken, but ${missing}`);
      else cluster.count(isCountedLate(history, play) ? 'counted late' : 'counted at once');
    }
  }
}
