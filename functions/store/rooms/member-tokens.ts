import { LRUCache } from 'lru-cache';
import type { Database, Item } from '../table/database.ts';
import { roomItem } from './directory.ts';
import { type Intake, memberKey } from './intake.ts';

interface Pointer extends Item {
  member: string;
}

function pointerKey(intake: Intake, tokenHash: string): Item {
  return roomItem(intake, `handed#${tokenHash}`);
}

function cacheKey({ id, changes }: Intake, tokenHash: string): string {
  return `${id} ${changes} ${tokenHash}`;
}

/**
 * Which member a token belongs to. One that came from a join names its member. One that a new device made up does not,
 * so a hand-over leaves a pointer. Either way, only the member's item can confirm it.
 */
export class MemberTokens {
  readonly #database: Database;
  readonly #confirmed = new LRUCache<string, string>({ max: 20_000 });

  constructor(database: Database) {
    this.#database = database;
  }

  /** The member's id. It costs a process one read for each member, and again after the host has changed any. */
  async holderOf(intake: Intake, tokenHash: string, named?: string): Promise<string | undefined> {
    const known = this.#confirmed.get(cacheKey(intake, tokenHash));
    if (known) return known;
    const id = named ?? (await this.#pointedTo(intake, tokenHash));
    if (!id) return undefined;
    const item = await this.#database.get<Item & { tokenHash: string }>(memberKey(intake, id));
    if (item?.tokenHash !== tokenHash) return undefined;
    this.confirm(intake, tokenHash, id);
    return id;
  }

  /** For a token that this process has just seen on its member's item. */
  confirm(intake: Intake, tokenHash: string, id: string): void {
    this.#confirmed.set(cacheKey(intake, tokenHash), id);
  }

  point(intake: Intake, tokenHash: string, member: string): Promise<void> {
    return this.#database.put<Pointer>({ ...pointerKey(intake, tokenHash), member });
  }

  async #pointedTo(intake: Intake, tokenHash: string): Promise<string | undefined> {
    return intake.changes > 0 ? (await this.#database.get<Pointer>(pointerKey(intake, tokenHash)))?.member : undefined;
  }
}
