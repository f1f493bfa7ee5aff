import { httpLambda } from './aws/http-lambda.ts';
import { schoolHandlers } from './http/school/handlers.ts';

export const handler = httpLambda(schoolHandlers);
