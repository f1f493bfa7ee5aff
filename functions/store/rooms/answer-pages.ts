import { groupBy, range } from '../../../shared/core/lists.ts';
import { type AudienceAnswer, stepOf } from '../../../shared/room/audience/members.ts';
import { padded } from '../table/codec.ts';
import type { Database, Item, Key } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import type { RoomEntry } from './directory.ts';

/** With the id of the request that gave it. */
export type StoredAnswer = AudienceAnswer & { by: string };
export type Answers = Record<string, StoredAnswer>;

interface Page extends Item {
  answers: Answers;
}

/** A partition takes 1,000 writes a second. */
export const PARTITIONS = 8;

export function partitionOf(member: string): number {
  return member.charCodeAt(1) % PARTITIONS;
}

function partition({ id }: RoomEntry, index: number): string {
  return `answers#${id}#${index}`;
}

/**
 * A page's key is a hash of its contents, so two requests that file one member at once cannot overwrite each other's
 * answers.
 */
function keyOf(entry: RoomEntry, member: string, answers: Answers): Key {
  const questions = Object.keys(answers).sort();
  const latest = padded(Math.max(0, ...questions.map(stepOf)));
  return { pk: partition(entry, partitionOf(member)), sk: `${member}#${latest}#${digest(questions.join(), 6)}` };
}

function answersOn(pages: Page[]): Answers {
  return Object.assign({}, ...pages.map(({ answers }) => answers));
}

/** The audience's older answers, a few of one member's to a page. An answer may be on two pages, and is the same on both. */
export class AnswerPages {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(entry: RoomEntry, member: string, answers: Answers): Promise<void> {
    if (Object.keys(answers).length === 0) return;
    await this.#database.put<Page>({ ...keyOf(entry, member, answers), expires: entry.expires, answers });
  }

  remove(entry: RoomEntry, member: string, answers: Answers): Promise<void> {
    return this.#database.delete(keyOf(entry, member, answers));
  }

  /** A member's filed answers, including all of those to questions from the step `since` on. */
  async of(entry: RoomEntry, member: string, since = 0): Promise<Answers> {
    const wanted = { prefix: `${member}#`, from: `${member}#${padded(since)}` };
    return answersOn(await this.#database.query<Page>(partition(entry, partitionOf(member)), wanted));
  }

  async byMember(entry: RoomEntry): Promise<Map<string, Answers>> {
    const pages = groupBy(await this.#all(entry), ({ sk }) => sk.slice(0, sk.indexOf('#')));
    return new Map([...pages].map(([member, own]) => [member, answersOn(own)]));
  }

  async erase(entry: RoomEntry): Promise<void> {
    await this.#database.deleteAll(await this.#all(entry));
  }

  async #all(entry: RoomEntry): Promise<Page[]> {
    const parts = range(PARTITIONS).map((index) => this.#database.query<Page>(partition(entry, index)));
    return (await Promise.all(parts)).flat();
  }
}
