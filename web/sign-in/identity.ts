import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { deviceStore, type Store } from '../storage.ts';
import { KEY_NAME, keepTeacherKey, teacherKey } from '../teacher-key.ts';

// The browser notes whose key it holds, so that it knows whose drafts to show without asking the server.

const ID_NAME = 'teacher-id';

/** The server's id for the owner. */
export const OWNER = 'owner';

/** A key with no id beside it was stored when only the owner could sign in. */
export function teacherId(): string | undefined {
  return teacherKey() && (deviceStore.read<string>(ID_NAME) ?? OWNER);
}

export function keepIdentity(store: Store, key: string, { id }: SignedIn): void {
  store.write(ID_NAME, id);
  store.write(KEY_NAME, key);
  // A browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

export function forgetIdentity(): void {
  deviceStore.write(ID_NAME, undefined);
  keepTeacherKey(undefined);
}

/** Signing out forgets the id along with the key. A refusal takes only the key. */
export function wasKeyRefused(): boolean {
  return !teacherKey() && deviceStore.read(ID_NAME) !== undefined;
}

/**
 * Calls `look` now, and whenever a key may have come or gone in any tab. Signing out cannot reach another tab's own
 * storage, so each tab clears that for itself.
 */
export function followIdentity(look: () => void): void {
  look();
  globalThis.addEventListener?.('storage', look);
}
