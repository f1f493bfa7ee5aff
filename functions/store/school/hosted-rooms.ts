import type { RoomEntry } from '../rooms/directory.ts';
import type { Database } from '../table/database.ts';
import { Documents, type Place } from '../table/documents.ts';

/** A room that was opened with a teacher's key. */
export interface HostedRoom {
  entry: RoomEntry;
  code: string;
  /** When its latest game was chosen. */
  at: number;
  game: string;
  /** That game's pack's. */
  title: string;
  /** The version of the room up to which its class's gradebook has its marks. */
  filed: number;
  /** Its game was over in that version. */
  isOver?: boolean;
}

function placeOf({ teacher, id, expires }: RoomEntry): Place<HostedRoom> {
  return { pk: `rooms#${teacher}`, sk: id, expires };
}

/** Each teacher's list of their rooms. An item in it expires with its room. */
export class HostedRooms {
  readonly #database: Database;
  readonly #documents: Documents;

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  /** Newest first, with any that have expired and are still stored. */
  async list(teacher: string): Promise<HostedRoom[]> {
    const rooms = await this.#documents.list<HostedRoom>(`rooms#${teacher}`);
    return [...rooms.values()].sort((one, other) => other.at - one.at);
  }

  find(entry: RoomEntry): Promise<HostedRoom | undefined> {
    return this.#documents.get(placeOf(entry));
  }

  async add(room: HostedRoom): Promise<void> {
    await this.#documents.create(placeOf(room.entry), room);
  }

  async change(entry: RoomEntry, change: (old: HostedRoom) => HostedRoom): Promise<void> {
    await this.#documents.change(placeOf(entry), (old) => old && change(old));
  }

  delete(entry: RoomEntry): Promise<void> {
    return this.#database.delete(placeOf(entry));
  }
}
