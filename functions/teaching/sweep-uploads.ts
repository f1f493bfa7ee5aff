import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { MediaStore, Runtime } from '../runtime/runtime.ts';
import { type Ledger, type UploadedFile, Uploads } from '../store/uploads.ts';
import { UnusedUploads } from './unused-uploads.ts';

// Deleting a file that is in use is far worse than keeping one too long. So a file goes only when every sweep for weeks
// has found it unused, and a sweep whose search fails changes nothing.

function isOlder(days: number, since: number | undefined, now: number): boolean {
  return since !== undefined && now - since >= days * DAY_MS;
}

/** The files that pass the test in every ledger that has them. A restore can give one name to two teachers. */
function namesWhere(ledgers: Map<string, Ledger>, test: (file: UploadedFile) => boolean): string[] {
  const files = [...ledgers.values()].flatMap((ledger) => Object.entries(ledger));
  const failing = new Set(files.filter(([, file]) => !test(file)).map(([name]) => name));
  return [...new Set(files.map(([name]) => name))].filter((name) => !failing.has(name));
}

/** The daily chore. It deletes the uploads that nothing has used for long enough, which frees their quota, and names them. */
export async function sweepUploads(runtime: Runtime, media: MediaStore, signal?: AbortSignal): Promise<string[]> {
  const uploads = new Uploads(runtime.database);
  const now = runtime.now();
  const settled = namesWhere(await uploads.ledgers(), ({ at }) => isOlder(LIMITS.draftDays, at, now));
  const unused = new UnusedUploads(runtime, settled);
  await unused.search(signal);
  // The first search may take minutes, in which a file can come back into use, or move to where it has already looked.
  await unused.search(signal);

  const ledgers = await uploads.ledgers();
  const overdue = namesWhere(ledgers, ({ unusedSince }) => isOlder(LIMITS.unusedDays, unusedSince, now));
  const deleted = new Set(overdue.filter((name) => unused.names.has(name)));
  // A file goes before its record, so that a sweep which is cut short leaves none that nothing would find again.
  for (const name of deleted) await media.delete(name);

  function swept(ledger: Ledger): Ledger {
    const kept = Object.entries(ledger).filter(([name]) => !deleted.has(name));
    return Object.fromEntries(
      kept.map(([name, { unusedSince = now, ...file }]) => [
        name,
        unused.names.has(name) ? { ...file, unusedSince } : file,
      ]),
    );
  }
  for (const [id, ledger] of ledgers) {
    if (!isDeepStrictEqual(swept(ledger), ledger)) await uploads.change(id, swept);
  }
  return [...deleted];
}
