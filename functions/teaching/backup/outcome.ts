import { isDeepStrictEqual } from 'node:util';
import type { SchoolRestored } from '../../../shared/formats/backups/school.ts';
import { allOf } from '../../../shared/messages/lists.ts';
import { type Message, say } from '../../../shared/messages/message.ts';

/** What one request of a restore has done so far, and what the owner is to be told of it. */
export class Outcome implements SchoolRestored {
  outcome: SchoolRestored['outcome'] = 'unchanged';
  readonly notes: string[] = [];

  /** Takes a stored value as it was, and as it now is. */
  compare(before: unknown, after: unknown): void {
    if (this.outcome === 'unchanged' && !isDeepStrictEqual(before, after)) this.outcome = 'updated';
  }

  note(message: Message): void {
    this.notes.push(say(message));
  }

  /** One note for all of these pupils, if there are any. */
  name(pupils: { name: string }[], message: (values: { names: string }) => Message): void {
    if (pupils.length > 0) this.note(message({ names: allOf(pupils.map(({ name }) => name)) }));
  }

  skip(why: Message): void {
    this.outcome = 'skipped';
    this.note(why);
  }
}
