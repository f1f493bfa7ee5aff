import { at } from '../core/lists.ts';
import type { Column, GameSheet, Player, Task } from './column.ts';
import type { Mark, Topic } from './contract/replies.ts';
import { isRight, type Work } from './work.ts';

// Games and homework read alike: as each pupil's verdicts on a column's questions.

export interface Verdict {
  place: number;
  right: boolean;
  at: number;
}

/** Some of a class's columns, oldest first, with some or all of its pupils' work on them. */
export interface Book {
  columns: Column[];
  workOf(pupil: string, column: string): Work | undefined;
}

export interface Tally {
  right: number;
  asked: number;
}

export function tallyOf(verdicts: { right: boolean }[]): Tally {
  return { right: verdicts.filter(({ right }) => right).length, asked: verdicts.length };
}

/**
 * One pupil may have been several players, as when a phone dies and they join again under another name. The old seat
 * then runs out of time on every question, so a question is right if any of them got it.
 */
export function playersVerdicts({ tasks }: GameSheet, players: Player[], time: number): Verdict[] {
  return tasks.flatMap((_, place) => {
    const marks = players.map((player) => player.marks[place]);
    const right = marks.includes('1');
    return right || marks.includes('0') ? { place, right, at: time } : [];
  });
}

export function verdictsOf(book: Book, { heading, sheet }: Column, pupil: string): Verdict[] {
  if (sheet.kind === 'game') {
    const players = sheet.players.filter((player) => player.pupil === pupil);
    return playersVerdicts(sheet, players, heading.at);
  }
  const { answers = [] } = book.workOf(pupil, heading.id) ?? {};
  return answers.map((answer) => ({ place: answer.place, right: isRight(heading.rulings, answer), at: answer.at }));
}

/** A pupil who took no part has no mark, which is not a mark of nought. */
export function markOf(book: Book, { heading, sheet }: Column, pupil: string, verdicts: Verdict[]): Mark | undefined {
  if (sheet.kind === 'game') return verdicts.length > 0 ? tallyOf(verdicts) : undefined;
  const total = book.workOf(pupil, heading.id)?.places?.length ?? sheet.tasks.length;
  // Somebody who missed nothing was set nothing, and must not look like somebody who has not started.
  if (verdicts.length === 0 && total > 0) return undefined;
  const late = verdicts.some((verdict) => verdict.at > (heading.due ?? Infinity)) || undefined;
  return { ...tallyOf(verdicts), total, late };
}

/** Running totals, in the order in which their topics were first met. */
export class Topics {
  readonly #byName = new Map<string, Topic>();

  add(tasks: Task[], verdicts: Verdict[]): this {
    for (const { place, right } of verdicts) {
      const name = at(tasks, place).category;
      const topic = this.#byName.get(name) ?? { name, right: 0, asked: 0 };
      if (topic.asked++ === 0) this.#byName.set(name, topic);
      if (right) topic.right++;
    }
    return this;
  }

  get list(): Topic[] {
    return [...this.#byName.values()];
  }
}
