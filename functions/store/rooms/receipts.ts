import { LRUCache } from 'lru-cache';
import { padded } from '../table/codec.ts';
import type { Database, Item } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import { type RoomEntry, roomItem } from './directory.ts';

/** The hash of a move's idempotency key and sender, followed by the hash of what it asked for. */
export type Receipt = string;

/** The receipts of a room's moves. The latest are in the version itself, so a move and its receipt are one write. */
export interface ReceiptLog {
  /** How many full pages of older ones are stored apart, which keeps a version small. */
  pages: number;
  latest: Receipt[];
}

interface Page extends Item {
  receipts: Receipt[];
}

export const NO_RECEIPTS: ReceiptLog = { pages: 0, latest: [] };

const PREFIX = 'receipts#';
const PAGE_SIZE = 32;
const KEY_BYTES = 9;
const KEY_CHARACTERS = (KEY_BYTES / 3) * 4;

export function receiptFor(token: string, key: string, request: unknown): Receipt {
  return digest(JSON.stringify([token, key]), KEY_BYTES) + digest(JSON.stringify(request), 3);
}

export function keyOf(receipt: Receipt): string {
  return receipt.slice(0, KEY_CHARACTERS);
}

interface Paged {
  pages: number;
  byKey: Map<string, Receipt>;
}

export class Receipts {
  readonly #database: Database;
  readonly #paged = new LRUCache<string, Paged>({ max: 500 });

  constructor(database: Database) {
    this.#database = database;
  }

  /** The receipt of an earlier move with the same key, if there was one. `newer` are those that have yet to be logged. */
  async find(entry: RoomEntry, log: ReceiptLog, newer: Receipt[], receipt: Receipt): Promise<Receipt | undefined> {
    const key = keyOf(receipt);
    const recent = [...log.latest, ...newer].find((other) => other.startsWith(key));
    return recent ?? (await this.#older(entry, log.pages)).byKey.get(key);
  }

  /** The log for the next version. A full page is stored first; whoever stores it stores the same thing. */
  async add(entry: RoomEntry, { pages, latest }: ReceiptLog, added: Receipt[]): Promise<ReceiptLog> {
    if (latest.length < PAGE_SIZE || added.length === 0) return { pages, latest: [...latest, ...added] };
    await this.#database.put<Page>({ ...roomItem(entry, PREFIX + padded(pages)), receipts: latest });
    const paged = this.#paged.get(entry.id);
    if (paged?.pages === pages) addPage(paged, pages, latest);
    return { pages: pages + 1, latest: added };
  }

  async #older(entry: RoomEntry, pages: number): Promise<Paged> {
    const paged = this.#paged.get(entry.id) ?? { pages: 0, byKey: new Map() };
    this.#paged.set(entry.id, paged);
    if (paged.pages >= pages) return paged;
    const { pk, sk } = roomItem(entry, PREFIX + padded(paged.pages));
    for (const page of await this.#database.query<Page>(pk, { prefix: PREFIX, from: sk }))
      addPage(paged, Number(page.sk.slice(PREFIX.length)), page.receipts);
    return paged;
  }
}

/** Pages are indexed by their number, so that two requests which read the same page at once do not add it twice. */
function addPage(paged: Paged, number: number, receipts: Receipt[]): void {
  paged.pages = Math.max(paged.pages, number + 1);
  for (const receipt of receipts) paged.byKey.set(keyOf(receipt), receipt);
}
