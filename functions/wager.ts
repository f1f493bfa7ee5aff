import { httpLambda } from './aws/http-lambda.ts';
import { moveHandlers } from './http/rooms/moves.ts';
import { warmHandlers } from './http/rooms/warm.ts';

export const handler = httpLambda({ ...moveHandlers('wager'), ...warmHandlers('wager') });
