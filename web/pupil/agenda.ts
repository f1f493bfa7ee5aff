import words from '../../shared/messages/en/site/pupil.ts';
import type { PupilHome } from '../../shared/school/contract/replies.ts';
import { timeOfDay } from '../parts/text/time-of-day.ts';

export type Assignment = PupilHome['assignments'][number];

/** What is left to do, soonest first and then what has no due date. What is finished, newest first. */
export function agendaOf(assignments: Assignment[]): { toDo: Assignment[]; finished: Assignment[] } {
  const dueOf = ({ due }: Assignment): number => due ?? Number.MAX_SAFE_INTEGER;
  return {
    toDo: assignments.filter(({ done, total }) => done < total).sort((one, other) => dueOf(one) - dueOf(other)),
    finished: assignments.filter(({ done, total }) => done >= total).reverse(),
  };
}

export function progressInWords({ asked, done, total }: Assignment): string {
  if (asked === 0) return words.questions({ total });
  return asked < total ? words.progress({ asked, total }) : words.toPutRight({ count: total - done });
}

/** A due date as a child would say it, by this device's calendar. */
export function dueInWords(due: number, now: number): string {
  const at = new Date(due);
  const date = at.toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long' });
  if (due < now) return words.overdue({ date });
  const today = new Date(now);
  const tomorrow = new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1);
  const days = { [today.toDateString()]: 'today', [tomorrow.toDateString()]: 'tomorrow' };
  const time = timeOfDay(due);
  return words.due({ day: days[at.toDateString()] ?? 'later', date, time });
}
