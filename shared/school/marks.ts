import { at } from '../core/lists.ts';
import type { Column, GameSheet, Player, Task } from './column.ts';
import type { Mark, Topic } from './contract/replies.ts';
import { isRight } from './rulings.ts';
import type { Work } from './work.ts';

// Games and homework read alike: as each pupil's verdicts on a column's questions.

export interface Verdict {
  place: number;
  right: boolean;
  at: number;
}

/** A class's columns, oldest first, with one pupil's work on them. */
export interface Book {
  pupil: string;
  columns: Column[];
  /** By column id. */
  work: Map<string, Work>;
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

/** `work` is the pupil's on this column, if it is a homework that they have been set a part of or have started. */
export function verdictsOf({ heading, sheet }: Column, pupil: string, work: Work | undefined): Verdict[] {
  if (sheet.kind === 'game') {
    const players = sheet.players.filter((player) => player.pupil === pupil);
    return playersVerdicts(sheet, players, heading.at);
  }
  const { answers = [] } = work ?? {};
  return answers.map((answer) => ({ place: answer.place, right: isRight(heading.rulings, answer), at: answer.at }));
}

/** A pupil who took no part has no mark, which is not a mark of nought. */
export function markOf({ heading, sheet }: Column, verdicts: Verdict[], work: Work | undefined): Mark | undefined {
  const { right, asked } = tallyOf(verdicts);
  if (sheet.kind === 'game') return asked > 0 ? { right, asked } : undefined;
  const total = work?.places?.length ?? sheet.tasks.length;
  // Somebody who missed nothing was set nothing, and must not look like somebody who has not started.
  if (asked === 0 && total > 0) return undefined;
  const late = verdicts.some((verdict) => verdict.at > (heading.due ?? Infinity)) || undefined;
  return { right, asked, total, late };
}

/** Running totals. Their order is that of the questions that it is made with, and then that in which others are met. */
export class Topics {
  readonly #byName = new Map<string, Topic>();

  constructor(tasks: Task[] = []) {
    for (const { category } of tasks) this.#topic(category);
  }

  add(tasks: Task[], verdicts: Verdict[]): this {
    for (const { place, right } of verdicts) {
      const topic = this.#topic(at(tasks, place).category);
      topic.asked++;
      if (right) topic.right++;
    }
    return this;
  }

  get list(): Topic[] {
    return [...this.#byName.values()].filter(({ asked }) => asked > 0);
  }

  #topic(name: string): Topic {
    const topic = this.#byName.get(name) ?? { name, right: 0, asked: 0 };
    if (topic.asked === 0) this.#byName.set(name, topic);
    return topic;
  }
}
