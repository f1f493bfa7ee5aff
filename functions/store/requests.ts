import { LIMITS } from '../../shared/core/limits.ts';
import { ABSENT, type Database, type Item, type Key } from './table/database.ts';

/**
 * The record of a keyed request that has been allowed. The key is not stored, so tokens cannot be derived from this
 * alone.
 */
export interface StoredRequest<Result> {
  /** A hash of what it asked for. */
  asked: string;
  salt: string;
  at: number;
  /** Absent until all of its work is stored. */
  done?: { result: Result };
}

const DAY_SECONDS = 86_400;

function keyOf(id: string): Key {
  return { pk: `request#${id}`, sk: 'request' };
}

function itemOf<Result>(id: string, entry: StoredRequest<Result>): Item {
  return { ...entry, ...keyOf(id), expires: Math.floor(entry.at / 1000) + LIMITS.keyDays * DAY_SECONDS };
}

/** Records the keyed requests that are not moves in a room, and so have no receipt there. */
export class Requests {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find<Result>(id: string): Promise<StoredRequest<Result> | undefined> {
    return this.#database.get<Item & StoredRequest<Result>>(keyOf(id));
  }

  /** False if a copy of the request has begun. */
  begin<Result>(id: string, entry: StoredRequest<Result>): Promise<boolean> {
    return this.#database.putIf(itemOf(id, entry), ABSENT);
  }

  /**
   * This also removes the write id that `begin` left. If it stayed, a delayed retry of that write would overwrite the
   * result.
   */
  finish<Result>(id: string, { asked, salt, at }: StoredRequest<Result>, result: Result): Promise<void> {
    return this.#database.put(itemOf(id, { asked, salt, at, done: { result } }));
  }
}
