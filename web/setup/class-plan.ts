import { LIMITS } from '../../shared/core/limits.ts';
import { at } from '../../shared/core/lists.ts';
import { GAMES, QUIZZES } from '../games/registry.ts';
import { usualDecoys } from './decoys.ts';
import { type Plan, planFor, withPlanRules } from './plan.ts';
import { rulesIn } from './rules.ts';

/** A pack with more questions than this is too long for one sitting, so only a sample of it is asked. */
export const ONE_SITTING = 30;

const AUDIENCE_SECONDS = 30;

/** Only such a game gives each pupil a mark for the same questions. */
export function asksEveryPupil({ kind, setting, options }: Plan): boolean {
  return Boolean(GAMES[kind].asks) && setting === 'class' && rulesIn(options).answering === 'everyone';
}

/** The game that takes any pack, as a class with phones plays it. */
export function usualClassPlan(): Plan {
  return planFor(at(QUIZZES, 0), 'class');
}

/** Opens the audience for a class that is larger than the seats, unless it is open already. */
export function withRoomFor(plan: Plan, pupils: number): Plan {
  const isCrowded = pupils > LIMITS.seats && plan.where !== 'device' && !rulesIn(plan.options).playAlongSeconds;
  return isCrowded ? withPlanRules(plan, { playAlongSeconds: AUDIENCE_SECONDS }) : plan;
}

/** A plan with what depends on the pack and the class filled in, since no form asks for it. */
export function tailorToClass(plan: Plan, pack: { size: number; builtIn: boolean }, pupils: number): Plan {
  const offerDecoys = usualDecoys(plan, !pack.builtIn);
  const options = {
    ...plan.options,
    ...(pack.size > ONE_SITTING && GAMES[plan.kind].asks?.sample),
    ...(offerDecoys !== undefined && { offerDecoys }),
    // The audience of an earlier, larger class would keep this one's pupils from their seats.
    playAlongSeconds: 0,
  };
  return withRoomFor({ ...plan, options }, pupils);
}
