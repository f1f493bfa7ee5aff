import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/packs.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { deleteBlob, getBlob, putBlob } from './table/blobs.ts';
import { deflateJson, inflateJson } from './table/codec.ts';
import { ABSENT, type Database, type Item, type Key } from './table/database.ts';

export interface SavedPack {
  id: string;
  title: string;
  size: number;
  shared: boolean;
  /** Changes with each save. It names the stored questions, and is the pack's ETag. */
  revision: string;
  /** When its questions were last saved, here or on the install that it was restored from. */
  savedAt: number;
}

const CATALOGUE = 'packs';
const ATTEMPTS = 5;

function partition(id: string): string {
  return `pack#${id}`;
}

function contentKey({ id, revision }: SavedPack): Key {
  return { pk: partition(id), sk: revision };
}

function savedPackOf({ id, title, size, shared, revision, savedAt = 0 }: SavedPack): SavedPack {
  return { id, title, size, shared, revision, savedAt };
}

export function refusePackId(): never {
  return refuse('not_found', words.noSuchPack());
}

/** The owner's packs. A save writes the questions apart and then points to them, so one cut short changes nothing. */
export class Library {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async list(): Promise<SavedPack[]> {
    const saved = await this.#database.query<Item & SavedPack>(CATALOGUE);
    return saved.map(savedPackOf).sort((one, other) => one.title.localeCompare(other.title));
  }

  async find(id: string): Promise<SavedPack> {
    return (await this.lookUp(id)) ?? refusePackId();
  }

  async lookUp(id: string): Promise<SavedPack | undefined> {
    const item = /^[\w-]{1,100}$/.test(id) && (await this.#database.get<Item & SavedPack>({ pk: CATALOGUE, sk: id }));
    return item ? savedPackOf(item) : undefined;
  }

  async read(found: SavedPack): Promise<{ saved: SavedPack; pack: Pack }> {
    for (let attempt = 0, saved = found; attempt < ATTEMPTS; attempt++, saved = await this.find(found.id)) {
      // A save that comes between the two reads takes the old questions away.
      const data = await getBlob(this.#database, contentKey(saved));
      if (data) return { saved, pack: inflateJson(data) };
    }
    return refuse('busy', words.beingSaved());
  }

  /** Saves a new pack, or one in place of `old`, whose sharing it keeps. False if another save has the place. */
  async save(settings: Omit<SavedPack, 'title' | 'size'>, pack: Pack, old?: SavedPack): Promise<boolean> {
    const saved = { ...settings, title: pack.title, size: pack.questions.length };
    await putBlob(this.#database, contentKey(saved), deflateJson(pack));
    const live = await this.#replace(saved, old);
    for (const unused of [old, saved]) {
      // What a failure here leaves behind is never read, and goes when the pack is deleted.
      if (unused && unused.revision !== live) await deleteBlob(this.#database, contentKey(unused)).catch(() => {});
    }
    return live === saved.revision;
  }

  async share(id: string, shared: boolean): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const old = await this.find(id);
      if (shared && !old.shared && old.size === 0) refuse('pack_too_small', words.nothingToShare());
      if (await this.#point({ ...old, shared }, old)) return;
    }
    refuse('busy', words.beingSaved());
  }

  async delete(id: string): Promise<void> {
    await this.#database.delete({ pk: CATALOGUE, sk: id });
    await this.#database.deleteAll(await this.#database.query(partition(id)));
  }

  /**
   * Points the catalogue at the new questions, and gives the revision that is live afterwards. A failed condition does
   * not prove that the write failed: its reply may have been lost, and the pack shared since. So this goes on until the
   * live revision is no longer `old`'s, after which no delayed copy of the write can land.
   */
  async #replace(saved: SavedPack, old: SavedPack | undefined): Promise<string | undefined> {
    for (let attempt = 0, seen = old; attempt < ATTEMPTS; attempt++) {
      if (await this.#point({ ...saved, shared: (seen ?? saved).shared }, seen)) return saved.revision;
      seen = await this.lookUp(saved.id);
      if (!seen || seen.revision !== old?.revision) return seen?.revision;
    }
    return refuse('busy', words.beingSaved());
  }

  #point(saved: SavedPack, old: SavedPack | undefined): Promise<boolean> {
    const unchanged = old && {
      expression: 'revision = :revision AND #shared = :shared',
      names: { '#shared': 'shared' },
      values: { ':revision': old.revision, ':shared': old.shared },
    };
    return this.#database.putIf({ pk: CATALOGUE, sk: saved.id, ...saved }, unchanged ?? ABSENT);
  }
}
