import { problemOf } from './api.ts';
import { deviceStore } from './storage.ts';

export function ownerKey(): string | undefined {
  return deviceStore.read<string>('owner-key');
}

export function keepOwnerKey(key: string | undefined): void {
  deviceStore.write('owner-key', key);
  // A browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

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
