import { split } from '../../shared/core/lists.ts';
import type { Question } from '../../shared/questions/schema.ts';
import type { RoomEntry } from './rooms/directory.ts';
import type { Database, Item } from './table/database.ts';
import { Documents } from './table/documents.ts';
import { OWNER } from './table/owned-ids.ts';
import { digest } from './table/secrets.ts';

export interface UploadedFile {
  /** In bytes, as it was declared. */
  size: number;
  at: number;
  /** When a sweep first found that nothing uses it. */
  unusedSince?: number | undefined;
}

/** Files by their names. A teacher's are all in one item, so that one conditional write guards their quota. */
export type Ledger = Record<string, UploadedFile>;

interface Hold extends Item {
  expires: number;
  names: string[];
}

const LEDGERS = 'uploads';
const HOLDS = 'uploads-in-rooms';
/** Well inside an item's 400 kB. */
const NAMES_IN_A_HOLD = 5000;
/** A site may have several addresses, so the name counts in a link to any host. */
const NAME_IN_LINK = /[\da-f]{32}\.[a-z\d]{3,4}/g;

/** The names of the uploads that these questions may link to. */
export function uploadsIn(questions: readonly Question[]): string[] {
  return questions.flatMap(({ media }) => media?.url.match(NAME_IN_LINK) ?? []);
}

/** The owner has no quota to guard and may have any number of files, so each of those has a ledger to itself. */
export function ledgerFor(teacher: string, name: string): string {
  return teacher === OWNER ? `${OWNER}#${name}` : teacher;
}

/**
 * Whose each upload is, and which uploads the rooms need. A file that is in no ledger is never deleted.
 * This is no part of `Store`, which every game's Lambda loads.
 */
export class Uploads {
  readonly #database: Database;
  readonly #documents: Documents;

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  /** Everybody's, by id. */
  ledgers(): Promise<Map<string, Ledger>> {
    return this.#documents.list(LEDGERS);
  }

  async ledger(id: string): Promise<Ledger> {
    return (await this.#documents.get<Ledger>({ pk: LEDGERS, sk: id })) ?? {};
  }

  /** `change` may be run more than once, even on its own outcome. */
  async change(id: string, change: (old: Ledger) => Ledger): Promise<void> {
    await this.#documents.change<Ledger>({ pk: LEDGERS, sk: id }, (old = {}) => change(old));
  }

  /** Nothing lists visitors' rooms, so a room that takes a pack with uploads names them here, for as long as it lasts. */
  async holdFor({ id, expires }: RoomEntry, questions: readonly Question[] = []): Promise<void> {
    const all = [...new Set(uploadsIn(questions))];
    for (const names of split(all, Math.ceil(all.length / NAMES_IN_A_HOLD))) {
      await this.#database.put<Hold>({ pk: HOLDS, sk: `${id}#${digest(names.join(), 12)}`, expires, names });
    }
  }

  async heldByRooms(now: number): Promise<string[]> {
    const holds = await this.#database.query<Hold>(HOLDS);
    return holds.flatMap(({ expires, names }) => (now <= expires * 1000 ? names : []));
  }
}
