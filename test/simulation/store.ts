import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { Database } from '../../functions/store/table/database.ts';
import { connectTo, TABLE_NAME } from '../../infra/local/table.ts';

export const SDK_ATTEMPTS = 3;
const HEADER_MIDDLEWARE = ['getUserAgent', 'recursionDetection', 'hostHeader', 'contentLength'];

export interface Call {
  operation: string;
  input;
}

export interface Reply {
  statusCode: number;
  body: unknown;
}

/** Carries one attempt at a call to the store. */
export type Wire = (call: Call) => Promise<Reply>;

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
function clientOver(wire: Wire, backOff = async () => {}): DynamoDBClient {
  async function handle({ headers, body }) {
    const input = JSON.parse(typeof body === 'string' ? body : new TextDecoder().decode(body));
    const reply = await wire({ operation: headers['x-amz-target'].split('.')[1], input });
    return { response: { statusCode: reply.statusCode, headers: {}, body: Buffer.from(JSON.stringify(reply.body)) } };
  }
  const client = connectTo('http://127.0.0.1:9', {
    signer: { sign: async (request) => request },
    requestHandler: { handle },
    retryStrategy: retryStrategy(backOff),
  });
  for (const name of HEADER_MIDDLEWARE) client.middlewareStack.remove(`${name}Middleware`);
  return client;
}

export function databaseOver(wire: Wire, backOff?: () => Promise<void>): Database {
  return new Database(clientOver(wire, backOff), TABLE_NAME);
}

// The SDK reads its settings from disk at its first call, which the simulation's clock would not wait for.
await databaseOver(async () => ({ statusCode: 200, body: {} })).get({ pk: 'any', sk: 'any' });
