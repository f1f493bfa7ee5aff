import { httpLambda } from './aws/http-lambda.ts';
import { roomHandlers } from './http/rooms/handlers.ts';
import { warmHandlers } from './http/rooms/warm.ts';

export const handler = httpLambda({ ...roomHandlers, ...warmHandlers('rooms') });
