import { type Card, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { LIMITS } from '../core/limits.ts';
import type { Task } from './column.ts';
import { lastTry, type Memory } from './history.ts';

/** A round already repeats what is missed, so the scheduler deals only in days. */
const scheduler = fsrs({ enable_short_term: false });

/** Children come back at about the same time of day, and should not find a question an hour short of due. */
const EARLY_MS = 6 * 60 * 60 * 1000;

/** A question that was missed in a game or in homework is due at once. */
function dueAt(memory: Memory): number {
  const last = lastTry(memory);
  if (!last.right && !last.isPractice) return -Infinity;
  const card = memory.tries.reduce<Card>(
    (before, { right, at }) => scheduler.next(before, at, right ? Rating.Good : Rating.Again).card,
    createEmptyCard(memory.tries[0]?.at),
  );
  return card.due.getTime() - EARLY_MS;
}

/** What to practise now: missed questions first, then the longest overdue. With none, when the next will be due. */
export function dueFor(history: Memory[], now: number): { tasks: Task[]; nextAt: number | undefined } {
  const dated = history.map((memory) => ({ task: memory.task, due: dueAt(memory), last: lastTry(memory) }));
  const due = dated
    .filter((one) => one.due <= now)
    .sort(
      (a, b) => Number(a.last.right) - Number(b.last.right) || (a.last.right ? a.due - b.due : b.last.at - a.last.at),
    );
  const soonest = dated.reduce((least, one) => Math.min(least, one.due), Infinity);
  return {
    tasks: due.slice(0, LIMITS.practiceQuestions).map(({ task }) => task),
    nextAt: due.length === 0 && dated.length > 0 ? soonest : undefined,
  };
}
