import { httpLambda } from './aws/http-lambda.ts';
import { answerHandlers } from './http/rooms/answers.ts';
import { warmHandlers } from './http/rooms/warm.ts';

export const handler = httpLambda({ ...answerHandlers, ...warmHandlers('answer') });
