import { createRequire } from 'node:module';
import { Stream } from 'node:stream';
import { LRUCache } from 'lru-cache';
import { TABLE_SHAPE } from '../../functions/store/table/table-shape.ts';
import { rememberParses } from '../../infra/local/store-parses.ts';
import { TABLE_NAME } from '../../infra/local/table.ts';
import type { Call, Wire } from './store.ts';

const require = createRequire(import.meta.url);
const validations = require('dynalite/validations');
const { MAX_SIZE } = require('dynalite/db');
rememberParses();

const OPERATIONS = Object.fromEntries(
  ['GetItem', 'PutItem', 'UpdateItem', 'DeleteItem', 'Query', 'BatchWriteItem'].map((operation) => {
    const name = validations.toLowerFirst(operation);
    return [operation, { ...require(`dynalite/validations/${name}`), act: require(`dynalite/actions/${name}`) }];
  }),
);

const { partitionKey, sortKey } = TABLE_SHAPE;
const TABLE = {
  TableName: TABLE_NAME,
  AttributeDefinitions: [partitionKey, sortKey].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
  KeySchema: [
    { AttributeName: partitionKey, KeyType: 'HASH' },
    { AttributeName: sortKey, KeyType: 'RANGE' },
  ],
};

/** What dynalite's actions keep their items in, in place of LevelDB. A write is done at once, so it needs no lock. */
class Items {
  readonly #items = new Map<string, unknown>();
  /** In order. */
  readonly #keys: string[] = [];

  lock(_key: string, work): void {
    work((done) => done);
  }

  get(key: string, done): void {
    done(null, this.#items.get(key));
  }

  put(key: string, item: unknown, done): void {
    if (!this.#items.has(key)) this.#keys.splice(this.#countBefore(key), 0, key);
    this.#items.set(key, item);
    done();
  }

  del(key: string, done): void {
    if (this.#items.delete(key)) this.#keys.splice(this.#countBefore(key), 1);
    done();
  }

  /** A `limit` of -1 is none. */
  createValueStream({ gt, gte, lt, lte, reverse, limit }): Stream {
    const keys = this.#keys.slice(this.#countBefore(gte ?? `${gt}\0`), this.#countBefore(lt ?? `${lte}\0`));
    if (reverse) keys.reverse();
    const items = keys.slice(0, limit < 0 ? undefined : limit).map((key) => this.#items.get(key));
    const stream = new Stream();
    void Promise.resolve().then(() => {
      for (const item of items) stream.emit('data', item);
      stream.emit('end');
    });
    return stream;
  }

  #countBefore(key: string): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** An empty table. dynalite's checks and actions are called in this process. */
export function openStore(): Wire {
  const items = new Items();
  const store = {
    options: { maxItemSize: MAX_SIZE },
    getTable: (_name, done) => done(null, TABLE),
    getItemDb: () => items,
  };
  const reads = new LRUCache<string, object>({ max: 500 });
  /** dynalite changes what it is given, so it gets a copy. The same reads come again and again, and are checked once. */
  function check({ operation, input }: Call): object {
    const text = JSON.stringify(input);
    if (reads.has(operation + text)) return reads.get(operation + text);
    const { types, custom } = OPERATIONS[operation];
    const checked = validations.checkTypes(JSON.parse(text), types);
    validations.checkValidations(checked, types, custom, store);
    if (operation === 'GetItem' || operation === 'Query') reads.set(operation + text, checked);
    return checked;
  }
  return (call) =>
    new Promise((resolve, reject) => {
      const answer = (error, body = {}) => {
        if (error && !error.statusCode) reject(error);
        else resolve({ statusCode: error?.statusCode ?? 200, body: error?.body ?? body });
      };
      try {
        OPERATIONS[call.operation].act(store, check(call), answer);
      } catch (error) {
        answer(error);
      }
    });
}
