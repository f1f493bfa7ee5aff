import { ApiError } from '../shared/api/client.ts';
import { deviceStore } from './storage.ts';

// Browsers have kept the key under this name since the owner was the only teacher.
export const KEY_NAME = 'owner-key';

/** The key of the teacher who is signed in, who may be the owner. */
export function teacherKey(): string | undefined {
  return deviceStore.read<string>(KEY_NAME);
}

export function keepTeacherKey(key: string | undefined): void {
  deviceStore.write(KEY_NAME, key);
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
    if (!key || !(error instanceof ApiError) || error.problem.status !== 401) throw error;
    const reply = await ask();
    keepTeacherKey(undefined);
    return reply;
  }
}

/** A room's pass holds this in place of a host token, where the teacher's key is what hosts the room. */
export const KEY_STAND_IN = 'teacher-key';

/** What to send for a token. With nobody signed in the stand-in itself is sent, so that the server refuses it. */
export function tokenToSend(token: string | undefined): string | undefined {
  return (token === KEY_STAND_IN && teacherKey()) || token;
}
