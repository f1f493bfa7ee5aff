import type { HonoRequest } from 'hono';

const ITEMS_A_REPLY = 50;

/** The part of a long list that a request asks for by `skip`. */
export function pageOf<Item>(http: HonoRequest, items: readonly Item[]): Item[] {
  const skip = Math.max(0, Number(http.query('skip')) || 0);
  return items.slice(skip, skip + ITEMS_A_REPLY);
}
