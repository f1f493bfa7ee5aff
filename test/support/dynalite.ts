import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { Database } from '../../functions/store/table/database.ts';
import { startEmbeddedStore } from '../../infra/local/dynalite/embedded-store.ts';
import { connectTo, ensureTable, TABLE_NAME } from '../../infra/local/table.ts';

export { TABLE_NAME };

export interface TestDatabase {
  endpoint: string;
  /** A new SDK client each time, as another process would have. Like the laptop's, it needs no socket. */
  connect(): Database;
  /** A bare client that goes over HTTP, for tests that put middleware on it. */
  client(): DynamoDBClient;
  stop(): Promise<void>;
}

/** An empty table in a dynalite of its own. */
export async function startDatabase(): Promise<TestDatabase> {
  const store = await startEmbeddedStore();
  const clients: DynamoDBClient[] = [];
  const client = (): DynamoDBClient => {
    const made = connectTo(store.endpoint);
    clients.push(made);
    return made;
  };
  await ensureTable(store.connect());
  return {
    endpoint: store.endpoint,
    client,
    connect: () => new Database(store.connect(), TABLE_NAME),
    stop: () => {
      for (const made of clients) made.destroy();
      return store.stop();
    },
  };
}
