import { LIMITS } from '../../shared/core/limits.ts';
import { ABSENT, type Database, type Item, type Key } from './table/database.ts';

/** A request that has been allowed. Without its key, nothing secret follows from this. */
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

/** The requests with an `Idempotency-Key` that have no room to keep a receipt in. */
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

  /** This removes the write id of `begin`. With that, a delayed copy of its write would overwrite the result. */
  finish<Result>(id: string, { asked, salt, at }: StoredRequest<Result>, result: Result): Promise<void> {
    return this.#database.put(itemOf(id, { asked, salt, at, done: { result } }));
  }
}
