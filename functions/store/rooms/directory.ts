import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import type { Database, Item, Key } from '../table/database.ts';

/** What never changes about a room. Its items are filed under `id`, so a reused code never meets old ones. */
export interface RoomEntry {
  id: string;
  salt: string;
  hostHash: string;
  /** Seconds since the epoch, for every item of the room. */
  expires: number;
  /** The teacher whose key opened it, and acts as its host. */
  teacher?: string | undefined;
  /** The class whose gradebook gets its marks. */
  classId?: string | undefined;
}

/** Codes have no vowels, so that none spells a word, and no letter that looks like a digit. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[A-Z]{${CODE_LENGTH}}$`);
const DAY_SECONDS = 86_400;

export function newEntry(room: Omit<RoomEntry, 'expires'>, now: number): RoomEntry {
  const expires = Math.floor(now / 1000) + LIMITS.roomDays * DAY_SECONDS;
  return { ...room, expires };
}

/** An item in the room's own partition. */
export function roomItem({ id, expires }: RoomEntry, sk: string): Item {
  return { pk: `room#${id}`, sk, expires };
}

function keyOf(code: string): Key {
  return { pk: `code#${code}`, sk: 'room' };
}

/** A room's codes follow from its salt, so that each copy of the request that opens it tries the same ones. */
function candidateCode({ salt }: RoomEntry, attempt: number): string {
  const bytes = createHmac('sha512', salt).update(`code ${attempt}`).digest();
  return range(CODE_LENGTH)
    .map((place) => CODE_LETTERS[bytes.readUInt32BE(place * 4) % CODE_LETTERS.length])
    .join('');
}

/** Which room each code stands for. */
export class Directory {
  readonly #database: Database;
  readonly #known = new LRUCache<string, RoomEntry>({ max: 1000 });

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the room a code that no other live room has. */
  async claim(entry: RoomEntry, now: number): Promise<string> {
    const free = {
      expression: 'attribute_not_exists(pk) OR expires < :now OR id = :id',
      values: { ':now': now / 1000, ':id': entry.id },
    };
    for (let attempt = 0; ; attempt++) {
      const code = candidateCode(entry, attempt);
      if (!(await this.#database.putIf({ ...keyOf(code), ...entry }, free))) continue;
      this.#known.set(code, entry);
      return code;
    }
  }

  async find(anyCase: string, now: number): Promise<RoomEntry | undefined> {
    const code = anyCase.toUpperCase();
    if (!CODE.test(code)) return undefined;
    const isLive = (entry?: RoomEntry): entry is RoomEntry => entry !== undefined && now <= entry.expires * 1000;
    const known = this.#known.get(code);
    if (isLive(known)) return known;
    const item = await this.#database.get<Item & RoomEntry>(keyOf(code));
    if (!isLive(item)) return undefined;
    const { id, salt, hostHash, expires, teacher, classId } = item;
    const entry = { id, salt, hostHash, expires, teacher, classId };
    this.#known.set(code, entry);
    return entry;
  }
}
