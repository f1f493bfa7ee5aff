import type { HomeworkRequest } from '../../../shared/school/contract/requests.ts';
import { problemOf } from '../../api.ts';
import { inClass } from '../../classes/requests.ts';
import { chosenPack } from '../../library/choice.ts';
import { ONE_SITTING } from '../../setup/class-plan.ts';
import { inAWeek } from '../due.ts';
import type { NamedClass } from '../lists.ts';
import type { PackOffer } from '../pack-offers.ts';

const SAMPLE = 20;

export interface Terms extends Pick<HomeworkRequest, 'title' | 'offerDecoys' | 'spelling'> {
  due: number | null;
}

/** Homework that has just been set. */
export interface Homework {
  id: string;
  class: NamedClass;
  due: number | null;
  /** How many questions it has, unless each pupil has their own. */
  count?: number;
}

/** Listed wrong answers are offered as choices, as they are in the Quiz. */
export function usualTerms(now: number): Terms {
  return { due: inAWeek(now), offerDecoys: true, spelling: 'usual' };
}

export function usualCount(size: number): number {
  return size > ONE_SITTING ? SAMPLE : size;
}

async function assign(to: NamedClass, json: Pick<Terms, 'due'> & Partial<HomeworkRequest>): Promise<Homework> {
  const { id } = await inClass<{ id: string }>(to.id, '/assignments', { method: 'POST', json });
  return { id, class: to, due: json.due };
}

export async function setPack(to: NamedClass, offer: PackOffer, count: number, terms: Terms): Promise<Homework> {
  const pack = await chosenPack(offer.choice);
  // With no count, the whole pack is asked in its author's order.
  return { ...(await assign(to, { ...terms, pack, count: count < offer.size ? count : undefined })), count };
}

/** Gives each pupil what they missed of one of the gradebook's columns. The server titles it. */
export function setMissed(to: NamedClass, column: string, now: number): Promise<Homework> {
  return assign(to, { due: inAWeek(now), missed: column });
}

export async function moveDue(homework: Homework, due: number | null): Promise<Homework> {
  await inClass(homework.class.id, `/columns/${homework.id}`, { method: 'PUT', json: { due } });
  return { ...homework, due };
}

export async function takeBack(homework: Homework): Promise<void> {
  await inClass(homework.class.id, `/columns/${homework.id}`, { method: 'DELETE' }).catch((error: unknown) => {
    // It has been erased from the gradebook already.
    if (problemOf(error).status !== 404) throw error;
  });
}
