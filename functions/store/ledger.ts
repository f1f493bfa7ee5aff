import { LIMITS } from '../../shared/api/limits.ts';
import { ABSENT, type Database, type Item, type Key } from './database.ts';

/** A request that has been allowed. Without its key, nothing secret follows from this. */
export interface LedgerEntry<Result> {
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

function itemOf<Result>(id: string, entry: LedgerEntry<Result>): Item {
  return { ...entry, ...keyOf(id), expires: Math.floor(entry.at / 1000) + LIMITS.keyDays * DAY_SECONDS };
}

/** The requests with an `Idempotency-Key` that have no room to keep a receipt in. */
export class Ledger {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find<Result>(id: string): Promise<LedgerEntry<Result> | undefined> {
    return this.#database.get<Item & LedgerEntry<Result>>(keyOf(id));
  }

  /** False if a copy of the request has begun. */
  begin<Result>(id: string, entry: LedgerEntry<Result>): Promise<boolean> {
    return this.#database.putIf(itemOf(id, entry), ABSENT);
  }

  /** The write id of `begin` goes, or a late copy of that write would take the result away. */
  finish<Result>(id: string, { asked, salt, at }: LedgerEntry<Result>, result: Result): Promise<void> {
    return this.#database.put(itemOf(id, { asked, salt, at, done: { result } }));
  }
}
