import type { Runtime } from '../runtime/runtime.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import { Uploads, uploadsIn } from '../store/uploads.ts';

/**
 * Narrows some uploads down to those that no saved pack, class or room uses. It reads one thing at a time, which leaves
 * the table to any games that are on. Whatever cannot be read is an error, and never passes for using nothing.
 */
export class UnusedUploads {
  readonly names: Set<string>;
  readonly #runtime: Runtime;
  /** The versions of packs and classes that have been read. */
  readonly #read = new Set<string>();

  constructor(runtime: Runtime, names: string[]) {
    this.#runtime = runtime;
    this.names = new Set(names);
  }

  /** A second search reads only what has changed since the first. */
  async search(signal?: AbortSignal): Promise<void> {
    if (this.names.size === 0) return;
    for await (const used of this.#used()) {
      signal?.throwIfAborted();
      for (const name of used) this.names.delete(name);
      if (this.names.size === 0) return;
    }
  }

  async *#used(): AsyncGenerator<string[]> {
    const { store, database, now } = this.#runtime;
    const teachers = await store.teachers.ids();
    for (const teacher of teachers) yield* this.#inPacks(teacher);
    for (const teacher of teachers) yield* this.#inClasses(teacher);
    yield await new Uploads(database).heldByRooms(now());
  }

  async *#inPacks(teacher: string): AsyncGenerator<string[]> {
    const { library } = this.#runtime.store;
    for (const saved of await library.list(teacher)) {
      if (this.#isNew(saved.id, saved.revision)) yield uploadsIn((await library.read(saved)).pack.questions);
    }
  }

  async *#inClasses(teacher: string): AsyncGenerator<string[]> {
    const { classes, gradebooks, documents } = this.#runtime.store;
    for (const schoolClass of await classes.list(teacher)) {
      const { id, pupils } = schoolClass;
      // A round copies a sheet's questions, and a game's sheet a room's, so only a new column brings in another file.
      const columns = (await gradebooks.headings(schoolClass)).map((heading) => heading.id);
      if (!this.#isNew(id, ...columns)) continue;
      const sheets = (await gradebooks.sheets(id)).values();
      const rounds = await documents.readAll(pupils.map((pupil) => placesIn(id).round(pupil.id)));
      yield [...sheets, ...rounds.flatMap(({ value }) => value ?? [])].flatMap(({ tasks }) => uploadsIn(tasks));
    }
  }

  #isNew(...version: string[]): boolean {
    const key = version.join(' ');
    if (this.#read.has(key)) return false;
    this.#read.add(key);
    return true;
  }
}
