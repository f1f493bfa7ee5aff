import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/packs.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { deleteBlob, getBlob, putBlob } from './table/blobs.ts';
import { deflateLargeJson, inflateJson } from './table/codec.ts';
import { ABSENT, type Database, type Item, type Key } from './table/database.ts';
import { isId, OWNER, teacherOf } from './table/owned-ids.ts';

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

/** Lists the packs that invited teachers have ever shared, so that a visitor's list reads no teacher's catalogue. */
const EVER_SHARED = 'shared-packs';
const ATTEMPTS = 5;

function catalogueOf(teacher: string): string {
  return teacher === OWNER ? 'packs' : `packs#${teacher}`;
}

function entryKey(id: string): Key {
  return { pk: catalogueOf(teacherOf(id)), sk: id };
}

function linkKey(id: string): Key {
  return { pk: partition(id), sk: 'link' };
}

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

/** Each teacher's packs. A save writes the questions apart and then points to them, so one cut short changes nothing. */
export class Library {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async list(teacher: string): Promise<SavedPack[]> {
    return (await this.#database.query<Item & SavedPack>(catalogueOf(teacher))).map(savedPackOf);
  }

  /** What everybody but this teacher has shared. */
  async listSharedBesides(teacher: string | undefined): Promise<SavedPack[]> {
    const [owners, listed] = await Promise.all([
      teacher === OWNER ? [] : this.list(OWNER),
      this.#database.query(EVER_SHARED),
    ]);
    const keys = listed.filter(({ sk }) => teacherOf(sk) !== teacher).map(({ sk }) => entryKey(sk));
    const others = await this.#database.getAll<Item & SavedPack>(keys);
    return [...owners, ...others.flatMap((item) => (item ? savedPackOf(item) : []))].filter(({ shared }) => shared);
  }

  async find(id: string): Promise<SavedPack> {
    return (await this.lookUp(id)) ?? refusePackId();
  }

  async lookUp(id: string): Promise<SavedPack | undefined> {
    const item = isId(id) && (await this.#database.get<Item & SavedPack>(entryKey(id)));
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
    await putBlob(this.#database, contentKey(saved), await deflateLargeJson(pack));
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
    await this.#database.delete(entryKey(id));
    await this.#database.deleteAll([...(await this.#database.query(partition(id))), { pk: EVER_SHARED, sk: id }]);
  }

  /** The hash of the secret by which a colleague may copy the pack, if it has one. */
  async linkHash(id: string): Promise<string | undefined> {
    return isId(id) ? (await this.#database.get<Item & { hash: string }>(linkKey(id)))?.hash : undefined;
  }

  link(id: string, hash: string): Promise<void> {
    return this.#database.put({ ...linkKey(id), hash });
  }

  unlink(id: string): Promise<void> {
    return this.#database.delete(linkKey(id));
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

  async #point(saved: SavedPack, old: SavedPack | undefined): Promise<boolean> {
    const isNewlyShared = saved.shared && !old?.shared && teacherOf(saved.id) !== OWNER;
    if (isNewlyShared) await this.#database.put({ pk: EVER_SHARED, sk: saved.id });
    const unchanged = old && {
      expression: 'revision = :revision AND #shared = :shared',
      names: { '#shared': 'shared' },
      values: { ':revision': old.revision, ':shared': old.shared },
    };
    return this.#database.putIf({ ...entryKey(saved.id), ...saved }, unchanged ?? ABSENT);
  }
}
