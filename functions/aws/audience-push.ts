import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { requestHandler } from './environment.ts';

/** What the socket Lambda is invoked with, to push to a room's audience. */
export interface AudiencePushEvent {
  audienceOf: string;
}

const client = new LambdaClient({ requestHandler, maxAttempts: 2 });

/** Lambda freezes whatever a handler leaves running, so the push is queued as another function's event. */
export async function queueAudiencePush(functionName: string, code: string): Promise<void> {
  const Payload = JSON.stringify({ audienceOf: code } satisfies AudiencePushEvent);
  await client.send(new InvokeCommand({ FunctionName: functionName, InvocationType: 'Event', Payload }));
}
