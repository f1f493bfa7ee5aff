import { problemOf } from './api.ts';
import { keepOwnerKey, ownerKey } from './owner-key.ts';

/**
 * Sends the owner key if this browser has one. If the server refuses the key, the request is tried without it, since
 * it may need none, and the outdated key is then forgotten.
 */
export async function withOwnerKey<Reply>(ask: (key?: string) => Promise<Reply>): Promise<Reply> {
  const key = ownerKey();
  try {
    return await ask(key);
  } catch (error) {
    if (!key || problemOf(error).status !== 401) throw error;
    const reply = await ask();
    keepOwnerKey(undefined);
    return reply;
  }
}
