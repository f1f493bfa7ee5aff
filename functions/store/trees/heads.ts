import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { range } from '../../../shared/core/lists.ts';
import { deflateJson, inflateJson } from '../table/codec.ts';
import { ABSENT, type Condition, type Database, type Item, type Key } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import { type Edit, type Nodes, partition } from './nodes.ts';
import { Sketch, type Sprout, type TreeSize } from './sketch.ts';

interface SketchFile {
  name: string;
  parts: number;
}

/** A tree after its latest change. */
export interface Head extends TreeSize {
  revision: number;
  file: SketchFile;
  /** The lessons since that sketch was filed. */
  sprouts: Sprout[];
}

export interface TreeChange extends TreeSize {
  edits: Edit[];
  /** The tree once it is changed. */
  sketch: Pick<Sketch, 'pack'>;
  /** For a lesson, which need not file the sketch again. */
  sprout?: Sprout;
}

interface HeadItem extends Item {
  head: Head;
  revision: number;
  /** The change's edits, until the nodes are known to have them all. */
  edits?: Uint8Array;
}

interface PartItem extends Item {
  data: Uint8Array;
}

const MOST_SPROUTS = 20;
const PART_BYTES = 300_000;
const EDITS_AT_ONCE = 10;

/**
 * Every change to a tree is one conditional write of its head, so changes take turns and its counts are exact.
 * The nodes are edited afterwards, by the writer or by whoever reads the head next.
 */
export class Heads {
  readonly #database: Database;
  readonly #nodes: Nodes;
  readonly #sketches = new LRUCache<string, Sketch>({ max: 4 });

  constructor(database: Database, nodes: Nodes) {
    this.#database = database;
    this.#nodes = nodes;
  }

  /** The nodes have every edit up to the head that this gives. A tree that an earlier release stored has no head. */
  async read(base: string): Promise<Head | undefined> {
    const item = await this.#database.get<HeadItem>(headKey(base));
    if (!item?.edits) return item?.head;
    const { head, revision } = item;
    const edit = (one: Edit): Promise<void> => this.#nodes.edit(base, one, revision);
    await pMap(inflateJson<Edit[]>(item.edits), edit, { concurrency: EDITS_AT_ONCE });
    await this.#database.putIf<HeadItem>({ ...headKey(base), head, revision }, isAt(revision));
    return head;
  }

  /** Undefined if a later change has filed another. */
  async sketch(base: string, { file, sprouts }: Head): Promise<Sketch | undefined> {
    if (!this.#sketches.has(file.name)) {
      const parts = await this.#database.query<PartItem>(partition(base), { prefix: partPrefix(file) });
      if (parts.length < file.parts) return undefined;
      this.#sketches.set(file.name, Sketch.unpack(Buffer.concat(parts.map(({ data }) => data))));
    }
    return this.#sketches.get(file.name)?.grown(sprouts);
  }

  /** False if the tree has changed since `old`. That may be by this very change, if the reply to its write was lost. */
  async commit(base: string, old: Head | undefined, change: TreeChange): Promise<boolean> {
    const { things, lessons, edits, sketch, sprout } = change;
    const revision = (old?.revision ?? 0) + 1;
    const shape =
      old && sprout && old.sprouts.length < MOST_SPROUTS
        ? { file: old.file, sprouts: [...old.sprouts, sprout] }
        : { file: await this.#file(base, revision, sketch), sprouts: [] };
    const head = { revision, things, lessons, ...shape };
    const item = { ...headKey(base), head, revision, ...(edits.length > 0 && { edits: deflateJson(edits) }) };
    const isWritten = await this.#database.putIf<HeadItem>(item, old ? isAt(old.revision) : ABSENT);

    const live = await this.read(base);
    const spare = [old?.file, head.file].flatMap((file) => (file && file.name !== live?.file.name ? file : []));
    await Promise.all(spare.flatMap((file) => partKeys(base, file)).map((key) => this.#database.delete(key)));
    return isWritten;
  }

  // The parts are written and deleted one by one, because the Lambda that teaches may not write in batches.
  async #file(base: string, revision: number, sketch: TreeChange['sketch']): Promise<SketchFile> {
    const packed = sketch.pack();
    // A change that is tried again writes over its first try, and no later change can use the name.
    const file = { name: `${revision}#${digest(packed, 9)}`, parts: Math.ceil(packed.length / PART_BYTES) };
    const put = (key: Key, part: number): Promise<void> =>
      this.#database.put<PartItem>({ ...key, data: packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES) });
    await Promise.all(partKeys(base, file).map(put));
    return file;
  }
}

function headKey(base: string): Key {
  return { pk: partition(base), sk: 'head' };
}

function isAt(revision: number): Condition {
  return { expression: 'revision = :read', values: { ':read': revision } };
}

function partPrefix({ name }: SketchFile): string {
  return `sketch#${name}#`;
}

function partKeys(base: string, file: SketchFile): Key[] {
  return range(file.parts).map((part) => ({ pk: partition(base), sk: partPrefix(file) + part }));
}
