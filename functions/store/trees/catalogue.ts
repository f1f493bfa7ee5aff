import { BUILT_IN_TREES } from '../../../content/trees/built-in.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/trees.ts';
import type { Database, Item } from '../table/database.ts';
import { isId } from '../table/owned-ids.ts';
import { randomId } from '../table/secrets.ts';
import type { Heads } from './heads.ts';
import type { Nodes } from './nodes.ts';
import { type PackedTree, packTree } from './packed.ts';
import type { Records } from './records.ts';

export interface Tree {
  id: string;
  title: string;
  frozen: boolean;
  /** When it was last renamed, frozen or thawed, or 0. */
  settingsAt: number;
  /** What its nodes are filed under. A tree that is deleted and comes back under the same id has another. */
  base: string;
}

/** A deleted tree leaves the name of its base, so that a deletion that was cut short can be finished. */
type Entry = Item & (Tree | { deletedBase: string });

interface Parts {
  nodes: Nodes;
  heads: Heads;
  records: Records;
}

const CATALOGUE = 'trees';
const BASE = { '#base': 'base' };

function treeOf({ id, title, frozen, settingsAt = 0, base }: Tree): Tree {
  return { id, title, frozen, settingsAt, base };
}

/** Which trees there are. */
export class Catalogue {
  readonly #database: Database;
  readonly #parts: Parts;

  constructor(database: Database, parts: Parts) {
    this.#database = database;
    this.#parts = parts;
  }

  /** The tree is listed only once all of it is stored. False if the id is taken. */
  async create(id: string, title: string, { pages, sketch, ...size }: PackedTree, base = randomId()): Promise<boolean> {
    const { nodes, heads } = this.#parts;
    await nodes.plant(base, pages);
    await heads.commit(base, undefined, { ...size, sketch: { pack: () => sketch }, edits: [] });
    const isFree = { expression: 'attribute_not_exists(#base)', names: BASE };
    return this.#database.putIf({ pk: CATALOGUE, sk: id, id, title, frozen: false, base }, isFree);
  }

  /** Plants nothing, so a move may ask. */
  async stored(id: string): Promise<Tree | undefined> {
    const entry = await this.#entry(id);
    return entry && 'base' in entry ? treeOf(entry) : undefined;
  }

  /** A built-in tree is planted when it is first wanted, and from then on is the install's own. */
  async find(id: string): Promise<Tree | undefined> {
    const tree = await this.stored(id);
    const builtIn = BUILT_IN_TREES.get(id);
    if (tree || !builtIn) return tree;
    await this.create(id, builtIn.title, packTree(builtIn.lines()));
    return this.find(id);
  }

  async require(id: string): Promise<Tree> {
    return (await this.find(id)) ?? refuse('not_found', words.noSuchTree());
  }

  async list(): Promise<Omit<Tree, 'base' | 'settingsAt'>[]> {
    const trees = new Map([...BUILT_IN_TREES].map(([id, { title }]) => [id, { id, title, frozen: false }]));
    const entries = await this.#database.query<Entry>(CATALOGUE);
    for (const { id, title, frozen } of entries.filter((entry) => 'base' in entry))
      trees.set(id, { id, title, frozen });
    return [...trees.values()];
  }

  async update(tree: Tree): Promise<void> {
    const isStillThere = { expression: '#base = :base', names: BASE, values: { ':base': tree.base } };
    const isSaved = await this.#database.putIf({ pk: CATALOGUE, sk: tree.id, ...tree }, isStillThere);
    if (!isSaved && (await this.stored(tree.id))?.base !== tree.base) refuse('not_found', words.noSuchTree());
  }

  /** Safe to run again. A built-in tree is then planted afresh when it is next wanted. */
  async delete(id: string): Promise<void> {
    const entry = await this.#entry(id);
    if (!entry) return;
    const deletedBase = 'base' in entry ? entry.base : entry.deletedBase;
    await this.#database.put<Entry>({ pk: CATALOGUE, sk: id, deletedBase });
    await this.#parts.records.delete(id);
    await this.#parts.nodes.deleteAll(deletedBase);
  }

  async #entry(id: string): Promise<Entry | undefined> {
    return isId(id) ? this.#database.get<Entry>({ pk: CATALOGUE, sk: id }) : undefined;
  }
}
