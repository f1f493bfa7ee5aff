import { setTimeout as sleep } from 'node:timers/promises';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  BatchWriteCommand,
  type BatchWriteCommandInput,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  UpdateCommand,
  type UpdateCommandOutput,
} from '@aws-sdk/lib-dynamodb';
import { split } from '../../../shared/core/lists.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/room.ts';
import { STORE_FORMAT, upgraded } from './formats.ts';
import { randomId } from './secrets.ts';

export interface Key {
  pk: string;
  sk: string;
}

export interface Item extends Key {
  /** Seconds since the epoch. Expired items stay readable for days. */
  expires?: number;
}

export interface Condition {
  expression: string;
  names?: Record<string, string>;
  values?: Record<string, unknown>;
}

export interface Range {
  prefix?: string;
  /** Only sort keys from this one on. Needs `prefix`. */
  from?: string;
  backwards?: boolean;
  limit?: number;
}

export const ABSENT: Condition = { expression: 'attribute_not_exists(pk)' };

/** The store failed or throttled. A write may or may not have been made. */
export class StoreUnavailable extends Error {}

/** The message of a `StoreUnavailable` when a laptop cannot write to its data folder. */
export const DISK_FULL = 'DiskFull';

type Write = NonNullable<BatchWriteCommandInput['RequestItems']>[string][number];

const BATCH_SIZE = 25;
const READ_BATCH_SIZE = 100;
const BATCHES_AT_ONCE = 4;
const BATCH_ATTEMPTS = 8;
const OUR_FAULTS = ['ValidationException', 'AccessDeniedException', 'ResourceNotFoundException', 'TypeError'];

/** The table, in the few calls that both DynamoDB and dynalite have. Every read is consistent. */
export class Database {
  readonly #client: DynamoDBDocumentClient;
  readonly #table: { TableName: string };

  constructor(client: DynamoDBClient, tableName: string) {
    this.#client = DynamoDBDocumentClient.from(client, { marshallOptions: { removeUndefinedValues: true } });
    this.#table = { TableName: tableName };
  }

  async get<Found extends Item>({ pk, sk }: Key): Promise<Found | undefined> {
    const command = new GetCommand({ ...this.#table, Key: { pk, sk }, ConsistentRead: true });
    const { Item } = await this.#client.send(command).catch(rethrow);
    return Item && (upgraded(Item as Item) as Found);
  }

  /** The items in the order of their keys, which must all differ. Each is read by itself, so they are no snapshot. */
  async getAll<Found extends Item>(keys: Key[]): Promise<(Found | undefined)[]> {
    const nameOf = ({ pk, sk }: Key): string => JSON.stringify([pk, sk]);
    const batches = split(keys, Math.ceil(keys.length / READ_BATCH_SIZE));
    const items = (await Promise.all(batches.map((batch) => this.#readBatch(batch)))).flat();
    const found = new Map(items.map((item) => [nameOf(item), upgraded(item) as Found]));
    return keys.map((key) => found.get(nameOf(key)));
  }

  async put<Stored extends Item>(item: Stored): Promise<void> {
    await this.#client.send(new PutCommand({ ...this.#table, Item: stamped(item) })).catch(rethrow);
  }

  /**
   * False when the condition fails. The SDK sends a write again when its reply is lost; the write id lets that
   * second try succeed over the first, where it would otherwise pass for somebody else's.
   */
  putIf<Stored extends Item>(item: Stored, condition: Condition): Promise<boolean> {
    const writeId = randomId();
    const command = new PutCommand({
      ...this.#table,
      Item: { ...stamped(item), writeId },
      ConditionExpression: `${condition.expression} OR writeId = :writeId`,
      ExpressionAttributeNames: condition.names,
      ExpressionAttributeValues: { ...condition.values, ':writeId': writeId },
    });
    return this.#client.send(command).then(() => true, falseIfConditionFailed);
  }

  /** Changes part of an item, or makes it. False when the condition fails. */
  async update(key: Key, change: string, condition: Condition): Promise<boolean> {
    return (await this.#update(key, change, condition, 'NONE')) !== false;
  }

  /** The same, but gives the whole item as it then is. */
  async updated<Found extends Item>(key: Key, change: string, condition: Condition): Promise<Found | undefined> {
    const reply = await this.#update(key, change, condition, 'ALL_NEW');
    return reply ? (upgraded(reply.Attributes as Item) as Found) : undefined;
  }

  async delete({ pk, sk }: Key): Promise<void> {
    await this.#client.send(new DeleteCommand({ ...this.#table, Key: { pk, sk } })).catch(rethrow);
  }

  /** A partition's items in the order of their sort keys, through as many pages as it takes. */
  async query<Found extends Item>(pk: string, { prefix, from, backwards, limit }: Range = {}): Promise<Found[]> {
    const found: Found[] = [];
    let start: Record<string, unknown> | undefined;
    do {
      const command = new QueryCommand({
        ...this.#table,
        KeyConditionExpression: prefix ? 'pk = :pk AND sk BETWEEN :low AND :high' : 'pk = :pk',
        ExpressionAttributeValues: { ':pk': pk, ...(prefix && { ':low': from ?? prefix, ':high': `${prefix}~` }) },
        ConsistentRead: true,
        ScanIndexForward: !backwards,
        Limit: limit && limit - found.length,
        ExclusiveStartKey: start,
      });
      const page = await this.#client.send(command).catch(rethrow);
      for (const item of page.Items ?? []) found.push(upgraded(item as Item) as Found);
      start = page.LastEvaluatedKey;
    } while (start && found.length !== limit);
    return found;
  }

  putAll<Stored extends Item>(items: Stored[]): Promise<void> {
    return this.#writeAll(items.map((item) => ({ PutRequest: { Item: stamped(item) } })));
  }

  deleteAll(keys: Key[]): Promise<void> {
    return this.#writeAll(keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })));
  }

  #update(
    { pk, sk }: Key,
    change: string,
    { expression, names, values }: Condition,
    returns: 'NONE' | 'ALL_NEW',
  ): Promise<UpdateCommandOutput | false> {
    const command = new UpdateCommand({
      ...this.#table,
      Key: { pk, sk },
      UpdateExpression: change,
      ConditionExpression: expression,
      ExpressionAttributeNames: names,
      ExpressionAttributeValues: values,
      ReturnValues: returns,
    });
    return this.#client.send(command).catch(falseIfConditionFailed);
  }

  async #readBatch(batch: Key[]): Promise<Item[]> {
    const { TableName } = this.#table;
    const found: Item[] = [];
    const keys = batch.map(({ pk, sk }) => ({ pk, sk }));
    await untilAllTaken<Key>(keys, async (Keys) => {
      const command = new BatchGetCommand({ RequestItems: { [TableName]: { Keys, ConsistentRead: true } } });
      const reply = await this.#client.send(command).catch(rethrow);
      found.push(...((reply.Responses?.[TableName] ?? []) as Item[]));
      return reply.UnprocessedKeys?.[TableName]?.Keys as Key[] | undefined;
    });
    return found;
  }

  async #writeAll(writes: Write[]): Promise<void> {
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < writes.length) {
        next += BATCH_SIZE;
        await this.#writeBatch(writes.slice(next - BATCH_SIZE, next));
      }
    };
    await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, work));
  }

  #writeBatch(batch: Write[]): Promise<void> {
    const { TableName } = this.#table;
    return untilAllTaken(batch, async (writes) => {
      const command = new BatchWriteCommand({ RequestItems: { [TableName]: writes } });
      return (await this.#client.send(command).catch(rethrow)).UnprocessedItems?.[TableName];
    });
  }
}

/** A busy table does part of a batch, and hands the rest back. */
async function untilAllTaken<Part>(batch: Part[], send: (parts: Part[]) => Promise<Part[] | undefined>): Promise<void> {
  let left = batch;
  for (let attempt = 0; attempt < BATCH_ATTEMPTS; attempt++) {
    left = (await send(left)) ?? [];
    if (left.length === 0) return;
    await sleep(Math.random() * 25 * 2 ** attempt);
  }
  throw new StoreUnavailable('The table kept handing a batch back.');
}

function stamped(item: Item): Record<string, unknown> {
  return { ...item, format: STORE_FORMAT };
}

function rethrow(error: Error): never {
  // A game's rulings and an audience member's answers pile up in one item, which takes 400 kB.
  if (error.name === 'ValidationException' && /^Item size/.test(error.message)) {
    refuse('too_large', words.cannotStoreMore());
  }
  throw OUR_FAULTS.includes(error.name) ? error : new StoreUnavailable(error.name, { cause: error });
}

function falseIfConditionFailed(error: Error): false {
  return error.name === 'ConditionalCheckFailedException' ? false : rethrow(error);
}
