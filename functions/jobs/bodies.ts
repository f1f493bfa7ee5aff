import type * as z from 'zod';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { parseJson, parseRequest } from '../../shared/core/parse.ts';
import { readSetup } from '../../shared/games/registry.ts';

export function parseBody<Value>(schema: z.ZodType<Value>, bytes: Uint8Array): Value {
  const text = new TextDecoder().decode(bytes);
  return parseRequest(schema, text.trim() === '' ? {} : parseJson(text));
}

/** A schema cannot be sent to another process, so it is named by a route that takes it. */
export function checkBody(route: string, bytes: Uint8Array): unknown {
  const body = parseBody(ROUTES[route]?.body as z.ZodType<{ game?: string; options?: unknown }>, bytes);
  // The body's schema lets a game's options be anything, so megabytes of them would otherwise be handed back.
  if (body.game !== undefined) readSetup(body.game, body.options);
  return body;
}
