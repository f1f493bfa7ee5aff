import { groupBy, range } from '../../../shared/core/lists.ts';
import { type AudienceAnswer, stepOf } from '../../../shared/room/audience/members.ts';
import { padded } from '../table/codec.ts';
import type { Database, Item, Key } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import { type Intake, PARTITIONS, partitionKey, partitionOf } from './intake.ts';

/** With the id of the request that gave it. */
export type StoredAnswer = AudienceAnswer & { by: string };
export type Answers = Record<string, StoredAnswer>;

interface Page extends Item {
  answers: Answers;
}

/**
 * A page's key is a hash of its contents, so two requests that file one member at once cannot overwrite each other's
 * answers.
 */
function keyOf(intake: Intake, member: string, answers: Answers): Key {
  const questions = Object.keys(answers).sort();
  const latest = padded(Math.max(0, ...questions.map(stepOf)));
  return {
    pk: partitionKey('answers', intake, partitionOf(member)),
    sk: `${member}#${latest}#${digest(questions.join(), 6)}`,
  };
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

  async add(intake: Intake, member: string, answers: Answers): Promise<void> {
    if (Object.keys(answers).length === 0) return;
    await this.#database.put<Page>({ ...keyOf(intake, member, answers), expires: intake.expires, answers });
  }

  remove(intake: Intake, member: string, answers: Answers): Promise<void> {
    return this.#database.delete(keyOf(intake, member, answers));
  }

  /** A member's filed answers, including all of those to questions from the step `since` on. */
  async of(intake: Intake, member: string, since = 0): Promise<Answers> {
    const wanted = { prefix: `${member}#`, from: `${member}#${padded(since)}` };
    return answersOn(await this.#database.query<Page>(partitionKey('answers', intake, partitionOf(member)), wanted));
  }

  async byMember(intake: Intake): Promise<Map<string, Answers>> {
    const pages = groupBy(await this.#all(intake), ({ sk }) => sk.slice(0, sk.indexOf('#')));
    return new Map([...pages].map(([member, own]) => [member, answersOn(own)]));
  }

  async erase(intake: Intake): Promise<void> {
    await this.#database.deleteAll(await this.#all(intake));
  }

  async #all(intake: Intake): Promise<Page[]> {
    const parts = range(PARTITIONS).map((index) => this.#database.query<Page>(partitionKey('answers', intake, index)));
    return (await Promise.all(parts)).flat();
  }
}
