import { setTimeout as sleep } from 'node:timers/promises';
import {
  CreateTableCommand,
  type CreateTableInput,
  DescribeTableCommand,
  DynamoDBClient,
} from '@aws-sdk/client-dynamodb';
import { TABLE_SHAPE } from '../../functions/store/table/table-shape.ts';
import words from '../../shared/messages/en/terminal/laptop.ts';
import { isLoopback } from './addresses.ts';
import { localClient } from './dynalite/client.ts';

export const TABLE_NAME = 'primetime';

const { partitionKey, sortKey } = TABLE_SHAPE;
export const TABLE: CreateTableInput = {
  TableName: TABLE_NAME,
  BillingMode: 'PAY_PER_REQUEST',
  AttributeDefinitions: [partitionKey, sortKey].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
  KeySchema: [
    { AttributeName: partitionKey, KeyType: 'HASH' },
    { AttributeName: sortKey, KeyType: 'RANGE' },
  ],
};

const POLL_MS = 50;
const POLLS = 1200;

/** Only an endpoint that is not on this machine gets the user's AWS credentials. */
export function connectTo(endpoint: string): DynamoDBClient {
  const { hostname } = new URL(endpoint);
  const requestHandler = { connectionTimeout: 5000, socketTimeout: 30_000 };
  if (isLoopback(hostname)) return localClient(endpoint, { requestHandler });
  const region = /^dynamodb\.([a-z0-9-]+)\./.exec(hostname)?.[1] ?? process.env.AWS_REGION ?? 'us-east-1';
  return new DynamoDBClient({ endpoint, requestHandler, region });
}

async function statusOf(client: DynamoDBClient): Promise<string | undefined> {
  try {
    return (await client.send(new DescribeTableCommand({ TableName: TABLE_NAME }))).Table?.TableStatus;
  } catch (error) {
    if ((error as Error).name === 'ResourceNotFoundException') return undefined;
    throw error;
  }
}

async function create(client: DynamoDBClient): Promise<void> {
  await client.send(new CreateTableCommand(TABLE)).catch((error: Error) => {
    // Another server that shares the endpoint got there first.
    if (error.name !== 'ResourceInUseException') throw error;
  });
}

/** Creates the table if it is missing, and waits until it can be used. */
export async function ensureTable(client: DynamoDBClient): Promise<void> {
  if (!(await statusOf(client))) await create(client);
  for (let poll = 0; poll < POLLS; poll++) {
    if (['ACTIVE', 'UPDATING'].includes((await statusOf(client)) ?? '')) return;
    await sleep(POLL_MS);
  }
  throw new Error(words.tableNotReady({ table: TABLE_NAME }));
}
