import { httpLambda } from './aws/http-lambda.ts';
import { answerHandlers } from './http/answers.ts';
import { warmHandlers } from './http/warm.ts';

export const handler = httpLambda({ ...answerHandlers, ...warmHandlers('answer') });
