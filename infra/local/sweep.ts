import { DeleteItemCommand, type DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { TABLE_SHAPE } from '../../functions/store/table/table-shape.ts';
import { TABLE_NAME } from './table.ts';

/** Small, so that moves are served between pages. */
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
        // On condition, since a room's code may have been reused since the scan.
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
