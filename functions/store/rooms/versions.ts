import { LRUCache } from 'lru-cache';
import type { SealedReply } from '../../../shared/room/state/ballot.ts';
import type { RoomState } from '../../../shared/room/state/state.ts';
import { Batches } from '../table/batches.ts';
import { deflateJson, inflateJson, padded } from '../table/codec.ts';
import { ABSENT, type Condition, type Database, type Item } from '../table/database.ts';
import { STORE_FORMAT } from '../table/formats.ts';
import { type RoomEntry, roomItem } from './directory.ts';
import type { Receipt, ReceiptLog } from './receipts.ts';

/** A reply on a ballot. */
export interface Cast extends SealedReply {
  receipt: Receipt;
}

/** One move of a room, and the state that it left. */
export interface Version {
  state: RoomState;
  move: { action: string; seat?: string | null; body?: unknown; at: number };
  /** The ballot whose place it took: the replies that came between the version before and this move. */
  replaced?: Cast[] | undefined;
  receipts: ReceiptLog;
}

/** A version, and the replies that have been cast on it, in the order in which the store took them. */
export interface Head {
  version: Version;
  ballot: Cast[];
}

/**
 * The item for one version number. It holds that version, or until then the ballot of the one before. In a deleted room
 * it is empty.
 */
interface Place extends Item {
  data?: Uint8Array;
  /** Each is a `Cast` as a JSON array, since every reply is billed for the whole item. */
  ballot?: string[];
}

/** A deleted room's last version. */
export interface Tombstone extends Item {
  /** The token hashes of the host's other devices, which may finish a deletion that was cut short. */
  consoles: string[];
}

interface Casting {
  entry: RoomEntry;
  version: Version;
  reply: Cast;
}

/** Room for every seat's reply a few times over, since one that is sent twice may be on a ballot twice. */
export const BALLOT_SIZE = 120;

const PREFIX = 'v#';

function placeOf(entry: RoomEntry, version: number): Item {
  return roomItem(entry, PREFIX + padded(version));
}

function ballotIn({ ballot = [] }: Place): Cast[] {
  return ballot.map((text) => {
    const [seat, at, value, receipt] = JSON.parse(text);
    return { seat, at, value, receipt };
  });
}

/** The place has no version yet, and no reply that the writer has not seen. */
function holdsOnly(ballot: Cast[]): Condition {
  return ballot.length === 0 ? ABSENT : { expression: 'size(ballot) = :seen', values: { ':seen': ballot.length } };
}

function isLater(one: Head, other: Head): boolean {
  return (one.version.state.version - other.version.state.version || one.ballot.length - other.ballot.length) > 0;
}

/**
 * Each room's append-only run of versions. Sealed replies gather on a ballot in the next version's place, where they
 * do not get in each other's way. That version then replaces the ballot, on condition that it has seen all of them.
 */
export class Versions {
  readonly #database: Database;
  readonly #heads = new LRUCache<string, Head>({ max: 500 });
  readonly #reads = new Batches(([entry]: [RoomEntry, ...RoomEntry[]]) => this.#read(entry));
  readonly #casts = new Batches((casts: [Casting, ...Casting[]]) => this.#cast(casts));

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * The latest that this process has seen, which may be stale. A move may be decided on it, since the write's condition
   * catches that. It must never be used to refuse a request or to show a view.
   */
  cached({ id }: RoomEntry): Head | undefined {
    return this.#heads.get(id);
  }

  /** Undefined once the room is deleted. */
  latest(entry: RoomEntry): Promise<Head | undefined> {
    return this.#reads.add(entry.id, entry);
  }

  async at(entry: RoomEntry, version: number): Promise<Version | undefined> {
    const place = await this.#database.get<Place>(placeOf(entry, version));
    return place?.data && inflateJson(place.data);
  }

  /** False if another move got there first. This one condition guards every turn and clock. */
  async append(entry: RoomEntry, version: Version): Promise<boolean> {
    const place = { ...placeOf(entry, version.state.version), data: deflateJson(version) };
    if (!(await this.#database.putIf<Place>(place, holdsOnly(version.replaced ?? [])))) return false;
    this.#remember(entry, { version, ballot: [] });
    return true;
  }

  /** Gives the ballot up to this reply. Undefined if a later version is there, or the ballot is full. */
  async cast(entry: RoomEntry, version: Version, reply: Cast): Promise<Head | undefined> {
    const ballot = await this.#casts.add(`${entry.id} ${version.state.version}`, { entry, version, reply });
    const place = ballot?.findLastIndex(({ receipt }) => receipt === reply.receipt) ?? 0;
    return ballot && { version, ballot: ballot.slice(0, place + 1) };
  }

  async tombstone(entry: RoomEntry): Promise<Tombstone | undefined> {
    const place = await this.#lastPlace(entry);
    return place && 'consoles' in place ? (place as Tombstone) : undefined;
  }

  /** Writes the tombstone as the next version, so that no move can follow. False if a move got there first. */
  bury(entry: RoomEntry, { version: { state }, ballot }: Head): Promise<boolean> {
    const tombstone = { ...placeOf(entry, state.version + 1), consoles: state.consoles };
    return this.#database.putIf<Tombstone>(tombstone, holdsOnly(ballot));
  }

  /**
   * Empties a buried room's partition. Versions are overwritten, not deleted:
   * a process that still has an old one in memory could append into the hole.
   */
  async erase(entry: RoomEntry): Promise<void> {
    this.#heads.delete(entry.id);
    const items = await this.#database.query<Place>(roomItem(entry, PREFIX).pk);
    const versions = items.filter(({ sk, data }) => sk.startsWith(PREFIX) && data);
    await this.#database.putAll(versions.map(({ sk }) => roomItem(entry, sk)));
    await this.#database.deleteAll(items.filter(({ sk }) => !sk.startsWith(PREFIX)));
  }

  async #read(entry: RoomEntry): Promise<Head | undefined> {
    const place = await this.#lastPlace(entry);
    const version = place && (await this.#versionUpTo(entry, place));
    if (version) return this.#remember(entry, { version, ballot: ballotIn(place) });
    this.#heads.delete(entry.id);
    return undefined;
  }

  async #cast(casts: [Casting, ...Casting[]]): Promise<Cast[] | undefined> {
    const [{ entry, version }] = casts;
    const replies = casts.map(({ reply: { seat, at, value, receipt } }) => JSON.stringify([seat, at, value, receipt]));
    const place = await this.#database.updated<Place>(
      placeOf(entry, version.state.version + 1),
      'SET ballot = list_append(if_not_exists(ballot, :none), :replies), expires = :expires, #format = if_not_exists(#format, :format)',
      {
        expression: 'attribute_not_exists(pk) OR size(ballot) < :size',
        names: { '#format': 'format' },
        values: {
          ':none': [],
          ':replies': replies,
          ':size': BALLOT_SIZE,
          ':expires': entry.expires,
          ':format': STORE_FORMAT,
        },
      },
    );
    const ballot = place && ballotIn(place);
    if (ballot) this.#remember(entry, { version, ballot });
    return ballot;
  }

  async #lastPlace(entry: RoomEntry): Promise<Place | undefined> {
    const { pk } = roomItem(entry, PREFIX);
    return (await this.#database.query<Place>(pk, { prefix: PREFIX, backwards: true, limit: 1 }))[0];
  }

  /** The version in this place, or the one that its ballot was cast on. */
  async #versionUpTo(entry: RoomEntry, { sk, data, ballot }: Place): Promise<Version | undefined> {
    if (!data && !ballot) return undefined;
    const number = Number(sk.slice(PREFIX.length)) - (data ? 0 : 1);
    const known = this.cached(entry)?.version;
    if (known?.state.version === number) return known;
    return data ? inflateJson(data) : this.at(entry, number);
  }

  /** Gives the later of this and the cached one. */
  #remember(entry: RoomEntry, head: Head): Head {
    const known = this.cached(entry);
    if (known && !isLater(head, known)) return known;
    this.#heads.set(entry.id, head);
    return head;
  }
}
