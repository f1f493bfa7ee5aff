import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import { newToken } from '../../functions/store/table/secrets.ts';
import words from '../../shared/messages/en/terminal/laptop.ts';
import { type EmbeddedStore, type OnDiskFailure, startEmbeddedStore } from './dynalite/embedded-store.ts';
import { ensureTable } from './table.ts';

async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    throw new Error(words.cannotMakeFolder({ folder, code: String(error.code) }));
  });
}

/** An empty LevelDB serves as the lock, because the system releases its file lock even if the process is killed. */
async function lock(folder: string): Promise<Level> {
  const held = new Level(join(folder, 'lock'));
  await held.open().catch((error: Error) => {
    const cause = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(
      cause.code === 'LEVEL_LOCKED'
        ? words.folderInUse({ folder })
        : words.cannotOpenFolder({ folder, reason: cause.message }),
    );
  });
  return held;
}

/**
 * The store is made under another name and then renamed, because a table that dynalite was creating when it was
 * killed never becomes ready.
 */
async function createStore(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  const store = await startEmbeddedStore(draft);
  const client = store.connect();
  try {
    await ensureTable(client);
  } finally {
    client.destroy();
    await store.stop();
  }
  await rename(draft, path);
}

/** Takes the folder for this process, and starts the store that is kept in it. */
export async function openDataFolder(folder: string, onFailure?: OnDiskFailure): Promise<EmbeddedStore> {
  await makeFolder(folder);
  const held = await lock(folder);
  try {
    const path = join(folder, 'store');
    if (!existsSync(path)) await createStore(path);
    const store = await startEmbeddedStore(path, onFailure);
    return { ...store, stop: () => store.stop().then(() => held.close()) };
  } catch (error) {
    await held.close();
    throw error;
  }
}

/** The key in the folder, made on first use. */
export async function keptOwnerKey(folder: string): Promise<string> {
  await makeFolder(folder);
  const file = join(folder, 'owner-key');
  const read = async (): Promise<string> => (await readFile(file, 'utf8')).trim();
  // An empty file must never become an empty key.
  if (existsSync(file) && !(await read())) await rm(file, { force: true });
  await writeFile(file, `${newToken()}\n`, { flag: 'wx', mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  return (await read()) || keptOwnerKey(folder);
}
