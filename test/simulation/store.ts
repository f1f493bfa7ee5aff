import { inflateJson } from '../../functions/store/table/codec.ts';
import { Database } from '../../functions/store/table/database.ts';
import { directClient } from '../../infra/local/dynalite/client.ts';
import { type Call, memoryTable, type Reply } from '../../infra/local/dynalite/memory-table.ts';
import { TABLE, TABLE_NAME } from '../../infra/local/table.ts';

export type { Call, Reply };

export const SDK_ATTEMPTS = 3;

/** Carries one attempt at a call to the store. */
export type Wire = (call: Call) => Promise<Reply>;

export interface Table extends Wire {
  /** Every item as text, with what is compressed in it written out. */
  contents(): Promise<string[]>;
}

function itemsWrittenBy({ operation, input }: Call): { pk: { S: string } }[] {
  if (operation !== 'BatchWriteItem') return [operation === 'UpdateItem' ? input.Key : input.Item];
  return input.RequestItems[TABLE_NAME].map(({ PutRequest }) => PutRequest?.Item);
}

/** A piece of a large value cannot be inflated by itself, and is left as it is. */
function writtenOut(name: string, value: unknown): unknown {
  try {
    return name === 'B' ? inflateJson(Buffer.from(value as string, 'base64')) : value;
  } catch {
    return value;
  }
}

/** An empty table. It cannot be scanned, so the partitions that are written to are noted. */
export function openStore(): Table {
  const table = memoryTable(TABLE);
  const partitions = new Set<string>();
  async function itemsIn(pk: string): Promise<string[]> {
    const range = { KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': { S: pk } } };
    const { body } = await table({ operation: 'Query', input: { TableName: TABLE_NAME, ...range } });
    return body.Items.map((item) => JSON.stringify(item, writtenOut));
  }
  const wire: Wire = (call) => {
    for (const item of itemsWrittenBy(call)) if (item) partitions.add(item.pk.S);
    return table(call);
  };
  return Object.assign(wire, { contents: async () => (await Promise.all([...partitions].map(itemsIn))).flat() });
}

/** The SDK's standard policy, but waiting on the simulation's clock. The SDK sorts the errors and sends again. */
function retryStrategy(backOff: () => Promise<void>) {
  const token = (count: number) => ({ getRetryCount: () => count, getRetryDelay: () => 0, getRetryCost: () => 0 });
  return {
    acquireInitialRetryToken: async () => token(0),
    recordSuccess() {},
    async refreshRetryTokenForRetry(last, { errorType }) {
      const attempts = last.getRetryCount() + 1;
      if (attempts === SDK_ATTEMPTS || !['THROTTLING', 'TRANSIENT'].includes(errorType)) throw new Error('No retry.');
      await backOff();
      return token(attempts);
    },
  };
}

/** The real SDK, with the wire in place of its HTTP handler. It opens no socket. */
export function databaseOver(wire: Wire, backOff = async () => {}): Database {
  async function answer({ headers, body }) {
    const input = JSON.parse(typeof body === 'string' ? body : new TextDecoder().decode(body));
    const reply = await wire({ operation: headers['x-amz-target'].split('.')[1], input });
    return { statusCode: reply.statusCode, text: JSON.stringify(reply.body) };
  }
  return new Database(directClient(answer, retryStrategy(backOff)), TABLE_NAME);
}

// The SDK reads its settings from disk at its first call, which the simulation's clock would not wait for.
await databaseOver(async () => ({ statusCode: 200, body: {} })).get({ pk: 'any', sk: 'any' });
