import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../../shared/core/limits.ts';
import { type Bank, EMPTY_BANK, makeBank } from '../../../shared/questions/bank.ts';
import type { Pack } from '../../../shared/questions/schema.ts';
import type { BankRef } from '../../../shared/room/state/state.ts';
import { getBlob, putBlob } from '../table/blobs.ts';
import { deflateLargeJson, inflateJson } from '../table/codec.ts';
import type { Database, Item } from '../table/database.ts';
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

/** A pack that a room is to play. It is public if it is built in or shared. */
export interface ChosenPack {
  pack: Pack;
  isPublic: boolean;
}

const CACHED_QUESTIONS = 60_000;
const PERIOD_SECONDS = LIMITS.roomDays * 86_400;
const packed = new WeakMap<Content, Packed>();

async function pack(content: Content): Promise<Packed> {
  let found = packed.get(content);
  if (!found) {
    const data = await deflateLargeJson(content);
    found = { name: digest(data, 15), data };
    packed.set(content, found);
  }
  return found;
}

/**
 * Where a room finds some content. All the rooms that expire in one period share a public pack's copy, which expires at
 * the end of that period. So it outlives each of them, and is never written again.
 */
function bankItem(entry: RoomEntry, name: string, isPublic = false): Item {
  if (!isPublic) return roomItem(entry, `bank#${name}`);
  const period = Math.ceil(entry.expires / PERIOD_SECONDS);
  return { pk: `bank#${name}`, sk: String(period), expires: period * PERIOD_SECONDS };
}

/**
 * A copy of each room's pack, so that neither an edit nor a deploy changes a game in progress, and its history of seen
 * questions. Both are named by their content, so rooms share them in memory.
 */
export class Banks {
  readonly #database: Database;
  readonly #contents = new LRUCache<string, Content>({
    max: 200,
    maxSize: CACHED_QUESTIONS,
    sizeCalculation: (content) => 1 + (Array.isArray(content) ? 0 : content.questions.length),
  });
  readonly #banks = new WeakMap<Content, Bank>();
  /** The public copies that this process knows to be in the table. */
  readonly #published = new LRUCache<string, true>({ max: 1000 });

  constructor(database: Database) {
    this.#database = database;
  }

  async load(entry: RoomEntry, ref: BankRef | null): Promise<Bank> {
    if (!ref) return EMPTY_BANK;
    const [questions, history] = await Promise.all([
      this.#content<Pack>(entry, ref.pack, ref.isPublic),
      this.history(entry, ref),
    ]);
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
  async prepare(entry: RoomEntry, chosen: ChosenPack, history: number[], current: BankRef | null): Promise<NewBank> {
    const { pack: questions, isPublic } = chosen;
    const seen = history.length > 0 ? (await pack(history)).name : null;
    const ref: BankRef = { pack: (await pack(questions)).name, ...(isPublic && { isPublic }), seen };
    const store = async (): Promise<void> => {
      if (isPublic) await this.#publish(entry, questions);
      else if (ref.pack !== current?.pack || current.isPublic) await this.#store(entry, questions);
      if (ref.seen && ref.seen !== current?.seen) await this.#store(entry, history);
    };
    return { ref, bank: makeBank(questions, history), store };
  }

  async #store(entry: RoomEntry, content: Content): Promise<void> {
    const { name, data } = await pack(content);
    await putBlob(this.#database, bankItem(entry, name), data);
    this.#contents.set(name, content);
  }

  async #publish(entry: RoomEntry, questions: Pack): Promise<void> {
    const { name, data } = await pack(questions);
    const place = bankItem(entry, name, true);
    const key = `${place.pk} ${place.sk}`;
    const isStored = this.#published.has(key) || (await getBlob(this.#database, place)) !== undefined;
    if (!isStored) await putBlob(this.#database, place, data);
    this.#published.set(key, true);
    this.#contents.set(name, questions);
  }

  async #content<Found extends Content>(entry: RoomEntry, name: string, isPublic = false): Promise<Found> {
    const known = this.#contents.get(name);
    if (known) return known as Found;
    const data = await getBlob(this.#database, bankItem(entry, name, isPublic));
    if (!data) throw new Error("The room's questions are missing from the store.");
    const content = inflateJson<Found>(data);
    packed.set(content, { name, data });
    this.#contents.set(name, content);
    return content;
  }
}
