import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import type { AudiencePushEvent } from './aws/audience-push.ts';
import { awsPlatform } from './aws/platform.ts';
import { createServices } from './instance/services.ts';
import { onSocketMessage } from './instance/socket-messages.ts';

const services = createServices(awsPlatform());

export async function handler(
  event: APIGatewayProxyWebsocketEventV2 | AudiencePushEvent,
): Promise<{ statusCode: number }> {
  if ('audienceOf' in event) services.pusher.audience.start(event.audienceOf);
  else if (event.requestContext.eventType === 'MESSAGE') {
    await onSocketMessage(services, event.requestContext.connectionId, event.body ?? '');
  }
  // A `watch` message may start a push too, when it finds that the room's clock has run out.
  await services.pusher.audience.finish();
  // Replies go through the connections API. Without a status here, the gateway sends the client an error.
  return { statusCode: 200 };
}
