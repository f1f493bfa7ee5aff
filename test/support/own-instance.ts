import { afterAll } from 'vitest';
import { startDatabase } from './dynalite.ts';
import { startInstance } from './instance.ts';

/** Gives a test file a table of its own, and an instance of the functions over it. */
export async function ownInstance() {
  const store = await startDatabase();
  afterAll(() => store.stop());
  return { store, api: startInstance(store.connect()) };
}
