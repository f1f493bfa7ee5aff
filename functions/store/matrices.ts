import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { BUILT_IN_MATRICES } from '../../content/matrices/built-in.ts';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import { type Knowledge, matrixOf, type Relearned, relearned } from '../../shared/games/twenty-questions/knowledge.ts';
import type { Matrix } from '../../shared/games/twenty-questions/matrix.ts';
import type { NotLearned, TreeRecord } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/matrices.ts';
import { chunkKeys, getBlob, putBlob } from './table/blobs.ts';
import { deflateLargeJson, inflateJson } from './table/codec.ts';
import type { Database, Item, Key } from './table/database.ts';
import { Documents, type Place, type Read } from './table/documents.ts';
import { isId, teacherOf } from './table/owned-ids.ts';
import { randomId } from './table/secrets.ts';

// A matrix is a large file that never changes, and a small head that names the file and holds what has been learned
// since. Every change is one conditional write of the head, so changes take turns and none is lost.

export interface MatrixSettings extends TreeRecord {
  title: string;
  frozen: boolean;
  /** When it was last renamed, frozen or thawed, or 0. */
  settingsAt: number;
}

/** What came of a game's errand, which is kept so that it can be told again. */
export interface Receipt {
  notLearned: NotLearned | null;
}

interface MatrixFile {
  name: string;
  chunks: number;
}

export interface MatrixHead extends MatrixSettings {
  id: string;
  /** What its files are kept under. A matrix that is deleted and comes back under the same id has another. */
  base: string;
  file: MatrixFile;
  /** The lessons and the receipts since that file was written. */
  recent: Relearned[];
  receipts: Record<string, Receipt>;
}

/** A deleted matrix leaves the name of its base, so that a deletion that was cut short can be finished. */
type Entry = MatrixHead | { deletedBase: string };

/** A matrix as it was at one moment. The caches share it, so nothing may change it. */
export interface OpenMatrix {
  head: MatrixHead;
  knowledge: Knowledge;
  matrix: Matrix;
}

/** The latest file of a matrix that this instance has seen, and the matrix after that many lessons more. */
interface Cached extends Omit<OpenMatrix, 'head'> {
  file: string;
  filed: Knowledge;
  lessons: number;
}

export interface MatrixChange extends Partial<MatrixSettings> {
  lesson?: Relearned | undefined;
  receipt?: [errand: string, Receipt];
  /** In place of all that it knows. */
  knowledge?: Knowledge | undefined;
}

/** Every move reads the head, so after this many errands it is emptied into a new file. */
const MOST_RECEIPTS = 16;
const ATTEMPTS = 50;
const LONGEST_WAIT_MS = 20;
/** A receipt lasts as long as any room whose errand might be run again. */
const RECEIPT_SECONDS = (LIMITS.roomDays * DAY_MS) / 1000;
/** Four of the largest matrices, or about 25 like `everyday`. A tiny one still counts for something. */
const CACHED_CELLS = { inAll: 4_100_000, atLeast: 10_000 };

function catalogueOf(teacher: string): string {
  return `matrices#${teacher}`;
}

function partition(base: string): string {
  return `matrix#${base}`;
}

function fileKey(base: string, name: string): Key {
  return { pk: partition(base), sk: `file#${name}` };
}

function receiptKey(base: string, errand: string): Key {
  return { pk: partition(base), sk: `receipt#${errand}` };
}

function headIn(entry: Entry | undefined): MatrixHead | undefined {
  return entry && 'base' in entry ? entry : undefined;
}

export function refuseMatrixId(): never {
  return refuse('not_found', words.noSuchMatrix());
}

export class Matrices {
  readonly #database: Database;
  readonly #documents: Documents;
  /** By base. */
  readonly #cache = new LRUCache<string, Cached>({
    maxSize: CACHED_CELLS.inAll,
    sizeCalculation: ({ matrix }) => Math.max(CACHED_CELLS.atLeast, matrix.cells.length),
  });

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  /** A teacher's own. The owner's include each built-in one that has been planted. */
  async list(teacher: string): Promise<MatrixHead[]> {
    const entries = await this.#documents.list<Entry>(catalogueOf(teacher));
    return [...entries.values()].flatMap((entry) => headIn(entry) ?? []);
  }

  /** The matrix is listed only once all of it is stored. False if the id is taken. */
  async create(
    id: string,
    settings: Partial<MatrixSettings> & { title: string },
    knowledge: Knowledge,
  ): Promise<boolean> {
    const read = await this.#read(id);
    if (headIn(read.value)) return false;
    const base = randomId();
    const file = await this.#file(base, knowledge);
    const usual = { frozen: false, settingsAt: 0, wins: 0, losses: 0 };
    const head = { ...usual, ...settings, id, base, file, recent: [], receipts: {} };
    const isWritten = await this.#documents.replace(read, head);
    if (isWritten) this.#remember(head, knowledge);
    else await this.#dropUnused(head, [file]);
    return isWritten;
  }

  /** Plants nothing, so a move may ask. */
  async stored(id: string): Promise<OpenMatrix | undefined> {
    return (await this.#open(id))?.open;
  }

  /** A built-in matrix is planted when it is first wanted, and from then on is the install's own. */
  async find(id: string): Promise<OpenMatrix | undefined> {
    const open = await this.stored(id);
    const builtIn = BUILT_IN_MATRICES.get(id);
    if (open || !builtIn) return open;
    await this.create(id, { title: builtIn.title }, builtIn.knowledge());
    return this.stored(id);
  }

  /** What came of an errand that this head, or one before it, has taken. */
  async receipt({ base, receipts }: MatrixHead, errand: string): Promise<Receipt | undefined> {
    return receipts[errand] ?? (await this.#database.get<Item & Receipt>(receiptKey(base, errand)));
  }

  /**
   * Makes the change that `plan` gives, if any. It plans again if another change gets in first, and also if the reply to
   * its own write was lost, so a plan must find that its work is done. Gives the head as it then is, unless it is deleted.
   */
  async change(
    { id, base }: Pick<MatrixHead, 'id'> & { base?: string | undefined },
    now: number,
    plan: (open: OpenMatrix) => Promise<MatrixChange | undefined> | MatrixChange | undefined,
  ): Promise<MatrixHead | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const found = await this.#open(id);
      if (!found || found.open.head.base !== base) return undefined;
      const change = await plan(found.open);
      if (!change) return found.open.head;
      const { head, filed } = await this.#changed(found.open, change, now);
      const isWritten = await this.#documents.replace(found.read, head);
      if (filed && isWritten) this.#remember(head, filed);
      if (filed) await this.#dropUnused(head, [found.open.head.file, head.file]);
      if (isWritten) return head;
      await sleep(Math.random() * LONGEST_WAIT_MS);
    }
    return refuse('busy', words.busy());
  }

  /** Safe to run again. A built-in matrix is then planted afresh when it is next wanted. */
  async delete(id: string): Promise<void> {
    const buried = await this.#documents.change(placeOf(id), (entry) =>
      entry && 'base' in entry ? { deletedBase: entry.base } : entry,
    );
    if (!buried || 'base' in buried) return;
    await this.#database.deleteAll(await this.#database.query(partition(buried.deletedBase)));
  }

  #read(id: string): Promise<Read<Entry>> {
    return this.#documents.read(placeOf(id));
  }

  async #open(id: string): Promise<{ read: Read<Entry>; open: OpenMatrix } | undefined> {
    if (!isId(id)) return undefined;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const read = await this.#read(id);
      const head = headIn(read.value);
      if (!head) return undefined;
      const known = await this.#knownTo(head);
      if (known) return { read, open: { head, knowledge: known.knowledge, matrix: known.matrix } };
    }
    return refuse('busy', words.busy());
  }

  /** Undefined if a later change has taken the head's file away. */
  async #knownTo(head: MatrixHead): Promise<Cached | undefined> {
    const cached = this.#cache.get(head.base);
    if (cached?.file === head.file.name) {
      return cached.lessons === head.recent.length ? cached : this.#remember(head, cached.filed);
    }
    const data = await getBlob(this.#database, fileKey(head.base, head.file.name));
    return data && this.#remember(head, inflateJson<Knowledge>(data));
  }

  #remember({ base, file, recent }: MatrixHead, filed: Knowledge): Cached {
    const knowledge = relearned(filed, recent);
    const cached = { file: file.name, filed, lessons: recent.length, knowledge, matrix: matrixOf(knowledge) };
    this.#cache.set(base, cached);
    return cached;
  }

  /** The next head. If that needs a new file, this first stores the file, and the receipts that leave the head. */
  async #changed(
    { head, knowledge: known }: OpenMatrix,
    change: MatrixChange,
    now: number,
  ): Promise<{ head: MatrixHead; filed?: Knowledge }> {
    const { lesson, receipt, knowledge, ...settings } = change;
    const lessons = lesson ? [lesson] : [];
    const fresh = Object.fromEntries(receipt ? [receipt] : []);
    const receipts = Object.entries(head.receipts);
    if (!knowledge && receipts.length < MOST_RECEIPTS) {
      const recent = [...head.recent, ...lessons];
      return { head: { ...head, ...settings, recent, receipts: { ...head.receipts, ...fresh } } };
    }
    const expires = Math.floor(now / 1000) + RECEIPT_SECONDS;
    await Promise.all(
      receipts.map(([errand, kept]) => this.#database.put({ ...receiptKey(head.base, errand), ...kept, expires })),
    );
    const filed = relearned(knowledge ?? known, lessons);
    return {
      head: { ...head, ...settings, file: await this.#file(head.base, filed), recent: [], receipts: fresh },
      filed,
    };
  }

  async #file(base: string, knowledge: Knowledge): Promise<MatrixFile> {
    const name = randomId();
    const chunks = await putBlob(this.#database, fileKey(base, name), await deflateLargeJson(knowledge));
    return { name, chunks };
  }

  /**
   * A write that seems to have failed may have landed, so only the head itself can say which file is in use. The chunks
   * go one by one, because the Lambdas that run a game's errands may not write in batches.
   */
  async #dropUnused({ id, base }: MatrixHead, files: MatrixFile[]): Promise<void> {
    const live = headIn((await this.#read(id)).value)?.file.name;
    const unused = files.filter(({ name }) => name !== live);
    const keys = unused.flatMap(({ name, chunks }) => chunkKeys(fileKey(base, name), chunks));
    await Promise.all(keys.map((key) => this.#database.delete(key)));
  }
}

function placeOf(id: string): Place<Entry> {
  return { pk: catalogueOf(teacherOf(id)), sk: id };
}
