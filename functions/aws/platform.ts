import { ApiGatewayManagementApiClient } from '@aws-sdk/client-apigatewaymanagementapi';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import type { Platform } from '../runtime/runtime.ts';
import { Database } from '../store/table/database.ts';
import { readEnvironment, requestHandler } from './environment.ts';
import { GatewayWatchers, sendsAtOnce } from './gateway-watchers.ts';

export function awsPlatform(): Platform {
  const environment = readEnvironment(process.env);
  const database = new Database(new DynamoDBClient({ requestHandler }), environment.TABLE_NAME);
  // A push is tried only twice, because the player's reply waits for it. The next push or a poll makes up for a lost one.
  const gateway = new ApiGatewayManagementApiClient({
    endpoint: environment.CONNECTIONS_URL,
    requestHandler,
    maxAttempts: 2,
  });
  const memoryMb = Number(process.env.AWS_LAMBDA_FUNCTION_MEMORY_SIZE) || undefined;
  const pusher = environment.AUDIENCE_PUSHER;
  return {
    database,
    watchers: new GatewayWatchers(database, gateway, Date.now, sendsAtOnce(memoryMb)),
    // Most rooms have no audience, so a cold start does not load Lambda's SDK.
    delegateAudiencePush: pusher
      ? async (code) => (await import('./audience-push.ts')).queueAudiencePush(pusher, code)
      : undefined,
    settings: { ownerKeyHash: environment.OWNER_KEY_HASH, rooms: environment.ROOMS, socketUrl: environment.SOCKET_URL },
    // Lambda puts a prefix on what `console.log` writes, and the line would no longer be JSON.
    log: (line) => process.stdout.write(`${JSON.stringify(line)}\n`),
  };
}
