import { randomBytes } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { DISK_FULL } from '../../../functions/store/table/database.ts';
import words from '../../../shared/messages/en/terminal/laptop.ts';

type Operation = { type: 'put'; key: string; value: unknown } | { type: 'del'; key: string };
type Done = (error: unknown) => void;

/** A LevelDB, as dynalite calls it. */
export interface Disk {
  get(key: string, done: (error: unknown, value?: unknown) => void): unknown;
  getSync(key: string): unknown;
  values(range: unknown): AsyncIterable<unknown>;
  createValueStream(range: unknown): Readable;
  put(key: string, value: unknown, done: Done): void;
  del(key: string, done: Done): void;
  batch(operations: Operation[]): Promise<void>;
  compactRange(start: string, end: string): Promise<void>;
}

/** dynalite replies with an error of this shape, and ends the process on any other. */
const REFUSED = { statusCode: 507, body: { __type: `primetime#${DISK_FULL}` } };
/** dynalite recognises a missing key by an error of this name. */
const NOT_FOUND = 'NotFoundError';
/** To start a new log, LevelDB must write out all that it holds in memory. This is twice the most that it holds. */
const SPARE_BYTES = 8 * 1024 * 1024;

async function requireSpace(folder: string): Promise<void> {
  const file = join(folder, 'space-check');
  // The bytes are random, because a disk that compresses could store zeros in almost no space.
  await writeFile(file, randomBytes(SPARE_BYTES)).finally(() => rm(file, { force: true }));
}

/**
 * Compacting any range makes LevelDB save what it holds and begin a new log. It reports no failure, so we check that
 * the old log has gone.
 */
async function leaveTornLog(disk: Disk, folder: string): Promise<void> {
  const torn = (await readdir(folder)).filter((name) => name.endsWith('.log'));
  await requireSpace(folder);
  await disk.compactRange('!', '!');
  if ((await readdir(folder)).some((name) => torn.includes(name))) throw new Error(words.storeNeedsRestart());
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

/** Replaces two of dynalite's reads, one for speed and one for memory. */
export function tuneReads(disk: Disk): void {
  const getOnThread = disk.get.bind(disk);
  // Each write first reads its table and its key. Those reads are so quick that a worker thread only slows them.
  disk.get = (key, done) => {
    // LevelDB itself calls this, with no callback, to repeat a read that came while it was opening.
    if (typeof done !== 'function') return getOnThread(key, done);
    try {
      const value = disk.getSync(key);
      return setImmediate(done, value === undefined ? Object.assign(new Error(key), { name: NOT_FOUND }) : null, value);
    } catch {
      // The store is still opening, or has a fault that dynalite knows how to report.
      return getOnThread(key, done);
    }
  };
  // dynalite's own stream never closes its iterator, so each query would hold on to a snapshot.
  disk.createValueStream = (range) => Readable.from(disk.values(range));
}
