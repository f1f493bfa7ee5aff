import { problemOf } from './api.ts';
import { deviceStore } from './storage.ts';

// Browsers have kept the key under this name since the owner was the only teacher.
const STORED_AS = 'owner-key';

/** The key of the teacher who is signed in, who may be the owner. */
export function teacherKey(): string | undefined {
  return deviceStore.read<string>(STORED_AS);
}

export function keepTeacherKey(key: string | undefined): void {
  deviceStore.write(STORED_AS, key);
  // A browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/**
 * Sends the teacher's key if this browser has one. If the server refuses the key, the request is tried without it, since
 * it may need none, and the outdated key is then forgotten.
 */
export async function withTeacherKey<Reply>(ask: (key?: string) => Promise<Reply>): Promise<Reply> {
  const key = teacherKey();
  try {
    return await ask(key);
  } catch (error) {
    if (!key || problemOf(error).status !== 401) throw error;
    const reply = await ask();
    keepTeacherKey(undefined);
    return reply;
  }
}
