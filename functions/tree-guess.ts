import { httpLambda } from './aws/http-lambda.ts';
import { moveHandlers } from './http/moves.ts';
import { warmHandlers } from './http/warm.ts';

export const handler = httpLambda({ ...moveHandlers('tree-guess'), ...warmHandlers('tree-guess') });
