import { LRUCache } from 'lru-cache';
import { type Bank, EMPTY_BANK, makeBank } from '../../../shared/questions/bank.ts';
import type { Pack } from '../../../shared/questions/schema.ts';
import type { BankRef } from '../../../shared/room/state/state.ts';
import { getBlob, putBlob } from '../table/blobs.ts';
import { deflateJson, inflateJson } from '../table/codec.ts';
import type { Database } from '../table/database.ts';
import { digest } from '../table/secrets.ts';
import { type RoomEntry, roomItem } from './directory.ts';

type Content = Pack | number[];

interface Packed {
  name: string;
  data: Uint8Array;
}

/** A bank that is ready to be played with, and is stored only once the move that needs it has been allowed. */
export interface NewBank {
  ref: BankRef;
  bank: Bank;
  store(): Promise<void>;
}

const CACHED_QUESTIONS = 60_000;
const packed = new WeakMap<Content, Packed>();

function pack(content: Content): Packed {
  let found = packed.get(content);
  if (!found) {
    const data = deflateJson(content);
    found = { name: digest(data, 15), data };
    packed.set(content, found);
  }
  return found;
}

/**
 * Each room's own copy of its pack, so that neither an edit nor a deploy changes a game in progress,
 * and its history of seen questions. Both are named by their content, so rooms share them in memory.
 */
export class Banks {
  readonly #database: Database;
  readonly #contents = new LRUCache<string, Content>({
    max: 200,
    maxSize: CACHED_QUESTIONS,
    sizeCalculation: (content) => 1 + (Array.isArray(content) ? 0 : content.questions.length),
  });
  readonly #banks = new WeakMap<Content, Bank>();

  constructor(database: Database) {
    this.#database = database;
  }

  async load(entry: RoomEntry, ref: BankRef | null): Promise<Bank> {
    if (!ref) return EMPTY_BANK;
    const [questions, history] = await Promise.all([this.#content<Pack>(entry, ref.pack), this.history(entry, ref)]);
    if (history.length === 0) return makeBank(questions, history);
    const known = this.#banks.get(history);
    const bank = known?.pack === questions ? known : makeBank(questions, history);
    this.#banks.set(history, bank);
    return bank;
  }

  async history(entry: RoomEntry, ref: BankRef | null): Promise<number[]> {
    return ref?.seen ? this.#content(entry, ref.seen) : [];
  }

  /** `current` names what the room has stored already. */
  prepare(entry: RoomEntry, questions: Pack, history: number[], current: BankRef | null): NewBank {
    const ref = { pack: pack(questions).name, seen: history.length > 0 ? pack(history).name : null };
    const store = async (): Promise<void> => {
      if (ref.pack !== current?.pack) await this.#store(entry, questions);
      if (ref.seen && ref.seen !== current?.seen) await this.#store(entry, history);
    };
    return { ref, bank: makeBank(questions, history), store };
  }

  async #store(entry: RoomEntry, content: Content): Promise<void> {
    const { name, data } = pack(content);
    await putBlob(this.#database, roomItem(entry, `bank#${name}`), data);
    this.#contents.set(name, content);
  }

  async #content<Found extends Content>(entry: RoomEntry, name: string): Promise<Found> {
    const known = this.#contents.get(name);
    if (known) return known as Found;
    const data = await getBlob(this.#database, roomItem(entry, `bank#${name}`));
    if (!data) throw new Error("The room's questions are missing from the store.");
    const content = inflateJson<Found>(data);
    packed.set(content, { name, data });
    this.#contents.set(name, content);
    return content;
  }
}
