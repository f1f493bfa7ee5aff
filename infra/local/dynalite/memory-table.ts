/// <reference path="./dynalite.d.ts" />
import { createRequire } from 'node:module';
import { Stream } from 'node:stream';
import type { CreateTableInput } from '@aws-sdk/client-dynamodb';
import stores from 'dynalite/db/index.js';
import { LRUCache } from 'lru-cache';
import { rememberParses } from './parsers.ts';

/** A request to DynamoDB, such as `GetItem`, with its JSON body. */
export interface Call {
  operation: string;
  input: object;
}

export interface Reply {
  statusCode: number;
  body: unknown;
}

type Done = (error?: unknown, value?: unknown) => void;

/** A `limit` of -1 means no limit. */
type Range = Partial<Record<'gt' | 'gte' | 'lt' | 'lte', string>> & { reverse?: boolean; limit: number };

const require = createRequire(import.meta.url);
const validations = require('dynalite/validations');

const OPERATIONS = Object.fromEntries(
  ['GetItem', 'PutItem', 'UpdateItem', 'DeleteItem', 'Query', 'BatchGetItem', 'BatchWriteItem'].map((operation) => {
    const name = validations.toLowerFirst(operation);
    return [operation, { ...require(`dynalite/validations/${name}`), act: require(`dynalite/actions/${name}`) }];
  }),
);

/** What dynalite's actions keep their items in, in place of LevelDB. A write is done at once, so it needs no lock. */
class Items {
  readonly #items = new Map<string, unknown>();
  /** Kept sorted, for queries. */
  readonly #keys: string[] = [];

  lock(_key: string, work: (release: (done: Done) => Done) => void): void {
    work((done) => done);
  }

  get(key: string, done: Done): void {
    done(null, this.#items.get(key));
  }

  put(key: string, item: unknown, done: Done): void {
    if (!this.#items.has(key)) this.#keys.splice(this.#countBefore(key), 0, key);
    this.#items.set(key, item);
    done();
  }

  del(key: string, done: Done): void {
    if (this.#items.delete(key)) this.#keys.splice(this.#countBefore(key), 1);
    done();
  }

  createValueStream({ gt, gte, lt, lte, reverse, limit }: Range): Stream {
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
      if ((this.#keys[middle] as string) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/**
 * An empty table for the simulation. It runs dynalite's own checks and actions, but with no server, disk or timer, so
 * the same calls always finish in the same order.
 */
export function memoryTable(table: CreateTableInput): (call: Call) => Promise<Reply> {
  rememberParses();
  const items = new Items();
  const store = {
    options: { maxItemSize: stores.MAX_SIZE },
    getTable: (_name: string, done: Done) => done(null, table),
    getItemDb: () => items,
  };
  const reads = new LRUCache<string, object>({ max: 500 });
  /** dynalite changes what it is given, so it gets a copy. The same reads come again and again, and are checked once. */
  function check({ operation, input }: Call): object {
    const text = JSON.stringify(input);
    const known = reads.get(operation + text);
    if (known) return known;
    const { types, custom } = OPERATIONS[operation];
    const checked = validations.checkTypes(JSON.parse(text), types);
    validations.checkValidations(checked, types, custom, store);
    if (operation === 'GetItem' || operation === 'Query') reads.set(operation + text, checked);
    return checked;
  }
  return (call) =>
    new Promise((resolve, reject) => {
      const answer = (error: unknown, body = {}): void => {
        // dynalite's refusals carry their reply. Any other error is a fault.
        const { statusCode, body: refusal } = (error ?? { statusCode: 200 }) as Partial<Reply>;
        if (statusCode) resolve({ statusCode, body: refusal ?? body });
        else reject(error);
      };
      try {
        OPERATIONS[call.operation].act(store, check(call), answer);
      } catch (error) {
        answer(error);
      }
    });
}
