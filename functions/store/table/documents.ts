import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/problems.ts';
import { deflateJson, inflateJson } from './codec.ts';
import { ABSENT, type Database, type Item } from './database.ts';

interface Stored extends Item {
  data: Uint8Array;
  /** `putIf` gives each write a new one, so it tells whether the item has changed. */
  writeId: string;
}

/** Where a value is kept. `holds` is never set: it only gives the place its value's type. */
export interface Place<Value> extends Item {
  holds?: Value;
}

/** A value as it was read, which may be that there is none. */
export interface Read<Value> {
  place: Item;
  value: Value | undefined;
  writeId: string | undefined;
}

/** Gives the new value. To write nothing, it gives the old one. It may be run more than once, even on its own outcome. */
export type Change<Value> = (old: Value | undefined) => Value | undefined;

const MOST_RACES_LOST = 20;
const LONGEST_WAIT_MS = 20;

function readOf<Value>(place: Item, stored: Stored | undefined): Read<Value> {
  return { place, value: stored && inflateJson<Value>(stored.data), writeId: stored?.writeId };
}

/** Values that each take one item. Each is changed whole, on condition that nobody else has changed it meanwhile. */
export class Documents {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async get<Value>(place: Place<Value>): Promise<Value | undefined> {
    return (await this.read(place)).value;
  }

  async read<Value>(place: Place<Value>): Promise<Read<Value>> {
    return readOf(place, await this.#database.get<Stored>(place));
  }

  /** One call to the store for up to a hundred of them. */
  async readAll<Values extends unknown[]>(
    places: [...{ [Index in keyof Values]: Place<Values[Index]> }],
  ): Promise<{
    [Index in keyof Values]: Read<Values[Index]>;
  }> {
    const found = await this.#database.getAll<Stored>(places);
    return places.map((place, index) => readOf(place, found[index])) as never;
  }

  /** The values whose sort keys start with the prefix, by the rest of their sort keys. */
  async list<Value>(pk: string, prefix = ''): Promise<Map<string, Value>> {
    const items = await this.#database.query<Stored>(pk, { prefix });
    return new Map(items.map(({ sk, data }) => [sk.slice(prefix.length), inflateJson<Value>(data)]));
  }

  /** False if the value has changed since it was read. */
  replace<Value>({ place, writeId }: Read<Value>, value: Value): Promise<boolean> {
    const unchanged = writeId && { expression: 'writeId = :seen', values: { ':seen': writeId } };
    return this.#database.putIf({ ...place, data: deflateJson(value) }, unchanged || ABSENT);
  }

  /** Gives the value as it then is. */
  async change<Value>(place: Place<Value>, change: Change<NoInfer<Value>>): Promise<Value | undefined> {
    for (let lost = 0; lost < MOST_RACES_LOST; lost++) {
      const read = await this.read<Value>(place);
      const value = change(read.value);
      if (value === undefined || JSON.stringify(value) === JSON.stringify(read.value)) return read.value;
      if (await this.replace(read, value)) return value;
      if (lost > 0) await sleep(Math.random() * LONGEST_WAIT_MS);
    }
    return refuse('busy', words.storeBusy());
  }

  /** Stores the value unless there is one, and gives whichever stands. */
  async create<Value>(place: Place<Value>, value: NoInfer<Value>): Promise<Value | undefined> {
    return (await this.replace({ place, value: undefined, writeId: undefined }, value)) ? value : this.get(place);
  }
}
