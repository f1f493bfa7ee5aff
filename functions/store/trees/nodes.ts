import { LRUCache } from 'lru-cache';
import { refuse } from '../../../shared/core/problem.ts';
import type { TreeNode } from '../../../shared/games/twenty-questions/tree.ts';
import words from '../../../shared/messages/en/server/trees.ts';
import { inflateJson, padded } from '../table/codec.ts';
import { ABSENT, type Database, type Item } from '../table/database.ts';
import { NODES_A_PAGE, type PagedNode, unpage } from './pages.ts';

/** A node, with how many times it has been rewritten since the tree was loaded. */
export interface StoredNode extends TreeNode {
  revision: number;
  /** It was pruned, or a restore grew a branch from it, and this node stands in its place. */
  replacedBy?: string;
  /** The revision of the tree's head that last edited it. */
  editedIn?: number;
}

/** What a change to a tree sets in one of its nodes. */
export type Edit = Pick<StoredNode, 'id'> & Partial<Pick<StoredNode, 'text' | 'branches' | 'lesson' | 'replacedBy'>>;

/** Far longer than any node's id, and short enough for a key of the table in any script. */
const LONGEST_ID = 200;

interface PageItem extends Item {
  data: Uint8Array;
}

interface NodeItem extends Item {
  node: StoredNode;
  revision: number;
}

/** A whole tree as it is stored: its pages, and the nodes that have items of their own. */
export interface PackedNodes {
  pages: PageItem[];
  own: StoredNode[];
}

export function unpackNodes({ pages, own }: PackedNodes): Map<string, StoredNode> {
  const nodes = new Map<string, StoredNode>();
  for (const { sk, data } of pages) {
    let place = Number(sk.slice('page#'.length)) * NODES_A_PAGE;
    for (const node of inflateJson<PagedNode[]>(data))
      nodes.set(String(place), { ...unpage(node, place++), revision: 0 });
  }
  for (const node of own) nodes.set(node.id, node);
  return nodes;
}

/**
 * A tree's nodes. The file that it was loaded from is kept in pages that never change, where a node's id is its line.
 * Each node that is taught or edited later is an item of its own, which hides the page's.
 */
export class Nodes {
  readonly #database: Database;
  readonly #pages = new LRUCache<string, PagedNode[]>({ max: 200 });

  constructor(database: Database) {
    this.#database = database;
  }

  async plant(base: string, packed: Uint8Array[], firstPage = 0): Promise<void> {
    const pages = packed.map((data, page) => ({ pk: partition(base), sk: `page#${padded(firstPage + page)}`, data }));
    await this.#database.putAll<PageItem>(pages);
  }

  /** The node itself, even if it has been pruned. */
  async stored(base: string, id: string): Promise<StoredNode> {
    if (id.length > LONGEST_ID) refuse('not_found', words.noSuchNode());
    const item = await this.#database.get<NodeItem>({ pk: partition(base), sk: `node#${id}` });
    if (item) return item.node;
    const place = Number(id);
    const page = await this.#page(base, Math.floor(place / NODES_A_PAGE));
    const paged = page[place % NODES_A_PAGE] ?? refuse('not_found', words.noSuchNode());
    return { ...unpage(paged, place), revision: 0 };
  }

  /** The node that now stands at this place. */
  async get(base: string, id: string): Promise<StoredNode> {
    let node = await this.stored(base, id);
    while (node.replacedBy) node = await this.stored(base, node.replacedBy);
    return node;
  }

  /** Every node by its id, those that are no longer reached included. */
  async all(base: string): Promise<Map<string, StoredNode>> {
    return unpackNodes(await this.packed(base));
  }

  async packed(base: string): Promise<PackedNodes> {
    const pages = await this.#database.query<PageItem>(partition(base), { prefix: 'page#' });
    const items = await this.#database.query<NodeItem>(partition(base), { prefix: 'node#' });
    return { pages, own: items.map(({ node }) => node) };
  }

  /** Writes the node's next revision. False if somebody else has written it first. A new node's revision is 0. */
  rewrite(base: string, node: StoredNode): Promise<boolean> {
    const revision = node.revision + 1;
    const unchanged = { expression: 'revision = :read', values: { ':read': node.revision } };
    const item = { pk: partition(base), sk: `node#${node.id}`, node: { ...node, revision }, revision };
    return this.#database.putIf<NodeItem>(item, node.revision === 0 ? ABSENT : unchanged);
  }

  /** Safe to run again, however late: a node that has had this edit or a later one is left alone. */
  async edit(base: string, edit: Edit, editedIn: number): Promise<void> {
    const node = await this.stored(base, edit.id);
    if ((node.editedIn ?? 0) >= editedIn) return;
    if (!(await this.rewrite(base, { ...node, ...edit, editedIn }))) await this.edit(base, edit, editedIn);
  }

  /** Deletes all that is filed under the base, its head included. */
  async deleteAll(base: string): Promise<void> {
    await this.#database.deleteAll(await this.#database.query(partition(base)));
  }

  async #page(base: string, page: number): Promise<PagedNode[]> {
    const key = { pk: partition(base), sk: `page#${padded(page)}` };
    const known = this.#pages.get(key.pk + key.sk);
    if (known) return known;
    const item = await this.#database.get<PageItem>(key);
    if (!item) refuse('not_found', words.noSuchNode());
    const nodes = inflateJson<PagedNode[]>(item.data);
    this.#pages.set(key.pk + key.sk, nodes);
    return nodes;
  }
}

export function partition(base: string): string {
  return `tree#${base}`;
}
