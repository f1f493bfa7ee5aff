import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { createServices } from '../instance/services.ts';
import { onSocketMessage } from '../instance/socket-messages.ts';
import type { AudiencePushEvent } from './audience-push.ts';
import { awsPlatform } from './platform.ts';

export type SocketHandler = (
  event: APIGatewayProxyWebsocketEventV2 | AudiencePushEvent,
) => Promise<{ statusCode: number }>;

export function socketLambda(): SocketHandler {
  const services = createServices(awsPlatform());
  return async (event) => {
    if ('audienceOf' in event) services.pusher.audience.start(event.audienceOf);
    else if (event.requestContext.eventType === 'MESSAGE') {
      await onSocketMessage(services, event.requestContext.connectionId, event.body ?? '');
    }
    // A `watch` too may start a push, by finding a clock run out.
    await services.pusher.audience.finish();
    // Replies go through the connections API. Without a status here, the gateway sends the client an error.
    return { statusCode: 200 };
  };
}
