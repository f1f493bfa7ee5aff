import type { Env, Hono } from 'hono';
import { type APIGatewayProxyResult, handle, type LambdaEvent } from 'hono/aws-lambda';

type HttpEvent = Extract<LambdaEvent, { rawPath: string }>;

export type HttpHandler = (event: HttpEvent) => Promise<APIGatewayProxyResult>;

/** The gateway lets a GET with a body through, and Hono would refuse it, so that body is dropped. */
export function adaptHttp<Bound extends Env>(app: Hono<Bound>): HttpHandler {
  const handler = handle(app);
  return (event) =>
    handler(['GET', 'HEAD'].includes(event.requestContext.http.method) ? { ...event, body: null } : event);
}
