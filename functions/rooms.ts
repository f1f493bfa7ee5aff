import { httpLambda } from './aws/http-lambda.ts';
import { roomHandlers } from './http/rooms.ts';
import { warmHandlers } from './http/warm.ts';

export const handler = httpLambda({ ...roomHandlers, ...warmHandlers('rooms') });
