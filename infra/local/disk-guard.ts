import { randomBytes } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DISK_FULL } from '../../functions/store/table/database.ts';

type Operation = { type: 'put'; key: string; value: unknown } | { type: 'del'; key: string };
type Done = (error: unknown) => void;

/** A LevelDB, as dynalite calls it. */
export interface Disk {
  put(key: string, value: unknown, done: Done): void;
  del(key: string, done: Done): void;
  batch(operations: Operation[]): Promise<void>;
  compactRange(start: string, end: string): Promise<void>;
}

/** dynalite replies with an error of this shape, and ends the process on any other. */
const REFUSED = { statusCode: 507, body: { __type: `primetime#${DISK_FULL}` } };
/** Twice the most that LevelDB keeps in memory, and so must write out when it leaves a log. */
const SPARE_BYTES = 8 * 1024 * 1024;

async function requireSpace(folder: string): Promise<void> {
  const file = join(folder, 'space-check');
  // Random, so that a disk which compresses must find the room too.
  await writeFile(file, randomBytes(SPARE_BYTES)).finally(() => rm(file, { force: true }));
}

/** Compacting any range makes LevelDB save what it holds and begin a new log. It does not say whether it could. */
async function leaveTornLog(disk: Disk, folder: string): Promise<void> {
  const torn = (await readdir(folder)).filter((name) => name.endsWith('.log'));
  await requireSpace(folder);
  await disk.compactRange('!', '!');
  if ((await readdir(folder)).some((name) => torn.includes(name))) throw new Error('The store needs a restart');
}

/**
 * A failed write leaves half a record in LevelDB's log. LevelDB would go on accepting writes after it, and drop them
 * when it next opens. So writes go one batch at a time, and after a failure none goes until there is a new log.
 */
export function guardWrites(disk: Disk, folder: string, onFailure: (error: Error) => void): void {
  let waiting: { operation: Operation; done: Done }[] = [];
  let writing = false;
  let failure: Error | undefined;

  async function write(operations: Operation[]): Promise<typeof REFUSED | null> {
    try {
      if (failure) await leaveTornLog(disk, folder);
      failure = undefined;
      await disk.batch(operations);
      return null;
    } catch (error) {
      if ((error as Error).message !== failure?.message) onFailure(error as Error);
      failure = error as Error;
      return REFUSED;
    }
  }

  async function submit(operation: Operation, done: Done): Promise<void> {
    waiting.push({ operation, done });
    if (writing) return;
    writing = true;
    while (waiting.length > 0) {
      const batch = waiting;
      waiting = [];
      const outcome = await write(batch.map((entry) => entry.operation));
      for (const entry of batch) entry.done(outcome);
    }
    writing = false;
  }

  disk.put = (key, value, done) => void submit({ type: 'put', key, value }, done);
  disk.del = (key, done) => void submit({ type: 'del', key }, done);
}
