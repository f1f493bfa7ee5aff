import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteItemCommand, type DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { TABLE_SHAPE } from '../../functions/store/table/table-shape.ts';
import { TABLE_NAME } from './table.ts';

export interface Chore {
  firstMs: number;
  everyMs: number;
  run(signal: AbortSignal): Promise<unknown>;
  onError(error: Error): void;
}

/** Repeats a chore, never two runs at once. Gives a function that stops it and waits for the last run. */
export function repeat({ firstMs, everyMs, run, onError }: Chore): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const loop = async (): Promise<void> => {
    for (let wait = firstMs; await sleep(wait, true, { signal }).catch(() => false); wait = everyMs) {
      await run(signal).catch((error: Error) => error === signal.reason || onError(error));
    }
  };
  const finished = loop();
  return () => {
    stopper.abort();
    return finished;
  };
}

/** The sweep reads small pages, so that moves are served between them. */
const PAGE_SIZE = 200;

/** Does the work of DynamoDB's time to live, which dynalite lacks. Gives the number of items deleted. */
export async function sweepExpired(client: DynamoDBClient, nowMs: number, signal?: AbortSignal): Promise<number> {
  const expired = '#expiry < :now';
  const common = {
    TableName: TABLE_NAME,
    ExpressionAttributeNames: { '#expiry': TABLE_SHAPE.expiry },
    ExpressionAttributeValues: { ':now': { N: String(Math.floor(nowMs / 1000)) } },
  };
  const ProjectionExpression = `${TABLE_SHAPE.partitionKey}, ${TABLE_SHAPE.sortKey}`;
  const scan = { ...common, FilterExpression: expired, ProjectionExpression };
  let deleted = 0;
  for await (const { Items = [] } of paginateScan({ client, pageSize: PAGE_SIZE }, scan)) {
    for (const Key of Items) {
      if (signal?.aborted) break;
      try {
        // The delete checks the expiry again, because a new room may have taken this code since the scan.
        await client.send(new DeleteItemCommand({ ...common, Key, ConditionExpression: expired }));
        deleted++;
      } catch (error) {
        if ((error as Error).name !== 'ConditionalCheckFailedException') throw error;
      }
    }
    if (signal?.aborted) break;
  }
  return deleted;
}
