const pad = (number: number, digits = 2): string => String(number).padStart(digits, '0');

/** A time as a date field and a time field hold it, in this device's zone. */
export interface DueParts {
  date: string;
  time: string;
}

const END_OF_DAY = '23:59';

export function partsOf(due: number | null): DueParts {
  if (due === null) return { date: '', time: END_OF_DAY };
  const at = new Date(due);
  return {
    date: `${pad(at.getFullYear(), 4)}-${pad(at.getMonth() + 1)}-${pad(at.getDate())}`,
    time: `${pad(at.getHours())}:${pad(at.getMinutes())}`,
  };
}

/** Null without a date. A date without a time lasts until the end of that day. */
export function dueOf({ date, time }: DueParts): number | null {
  const due = new Date(`${date}T${time || END_OF_DAY}`).getTime();
  return Number.isNaN(due) ? null : due;
}

/** The end of the same weekday next week, whatever the clocks do in between. */
export function inAWeek(now: number): number {
  const due = new Date(now);
  due.setDate(due.getDate() + 7);
  return due.setHours(23, 59, 0, 0);
}
