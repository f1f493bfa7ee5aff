import { Database } from '../../../functions/store/table/database.ts';
import { STORE_FORMAT } from '../../../functions/store/table/formats.ts';
import { randomId } from '../../../functions/store/table/secrets.ts';
import { TABLE_NAME } from '../../support/dynalite.ts';

const READ_UNIT_BYTES = 4096;
const WRITE_UNIT_BYTES = 1024;
const KEYS_A_CALL = 100;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const units = (bytes, each) => Math.max(1, Math.ceil(bytes / each));

function valueBytes(value) {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (typeof value === 'number') return 1 + Math.ceil(String(value).length / 2);
  if (value instanceof Uint8Array) return value.length;
  if (value === null || typeof value === 'boolean') return 1;
  return 3 + Object.keys(value).length + (Array.isArray(value) ? sum(value.map(valueBytes)) : itemBytes(value));
}

/** As DynamoDB measures an item: its names and values, with a few bytes for each list and map. */
function itemBytes(item = {}) {
  return sum(Object.entries(item).map(([name, value]) => (value === undefined ? 0 : name.length + valueBytes(value))));
}

export function newStoreUsage() {
  return { storeCalls: 0, readUnits: 0, writeUnits: 0, lostWrites: 0, bytesRead: 0, bytesWritten: 0 };
}

/** The real table, which adds what DynamoDB would bill for each call to `usage`. */
export class MeteredDatabase extends Database {
  #usage;

  constructor(client, usage) {
    super(client, TABLE_NAME);
    this.#usage = usage;
  }

  async get(key) {
    const item = await super.get(key);
    this.#read([item]);
    return item;
  }

  /** One call, but each item is billed as a read of its own. */
  async getAll(keys) {
    const items = await super.getAll(keys);
    const calls = this.#usage.storeCalls + Math.ceil(keys.length / KEYS_A_CALL);
    for (const item of items) this.#read([item]);
    this.#usage.storeCalls = calls;
    return items;
  }

  async query(pk, range) {
    const items = await super.query(pk, range);
    this.#read(items);
    return items;
  }

  put(item) {
    this.#wrote([item]);
    return super.put(item);
  }

  putAll(items) {
    this.#wrote(items);
    return super.putAll(items);
  }

  /** A write whose condition fails is billed too. */
  async putIf(item, condition) {
    this.#wrote([{ ...item, writeId: randomId() }]);
    const written = await super.putIf(item, condition);
    if (!written) this.#usage.lostWrites++;
    return written;
  }

  /** An update is billed for the whole item. */
  async update(key, change, condition) {
    const written = await super.update(key, change, condition);
    this.#wrote([await super.get(key)]);
    return written;
  }

  async updated(key, change, condition) {
    const item = await super.updated(key, change, condition);
    this.#wrote([item ?? (await super.get(key))]);
    if (!item) this.#usage.lostWrites++;
    return item;
  }

  async delete(key) {
    this.#wrote([await super.get(key)]);
    return super.delete(key);
  }

  async deleteAll(keys) {
    this.#wrote(await Promise.all(keys.map((key) => super.get(key))));
    return super.deleteAll(keys);
  }

  #read(items) {
    const bytes = sum(items.map(itemBytes));
    this.#usage.storeCalls++;
    this.#usage.bytesRead += bytes;
    this.#usage.readUnits += units(bytes, READ_UNIT_BYTES);
  }

  #wrote(items) {
    const sizes = items.map((item) => itemBytes({ ...item, format: STORE_FORMAT }));
    this.#usage.storeCalls++;
    this.#usage.bytesWritten += sum(sizes);
    this.#usage.writeUnits += sum(sizes.map((bytes) => units(bytes, WRITE_UNIT_BYTES)));
  }
}
