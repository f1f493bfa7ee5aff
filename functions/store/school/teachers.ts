import type { Database } from '../table/database.ts';
import { type Change, Documents, type Place } from '../table/documents.ts';
import { isId, OWNER } from '../table/owned-ids.ts';

/** A teacher whom the owner has invited. The owner has no such record. */
export interface Teacher {
  id: string;
  name: string;
  /** Null once it has been withdrawn. */
  keyHash: string | null;
}

/** A classroom computer that has asked to be signed in, under the code that it shows. */
export interface Pairing {
  keyHash: string;
  endsAt: number;
  /** Who has paired it, and with which key. The lesson ends if that key is replaced or withdrawn. */
  teacher?: { id: string; keyHash: string };
}

const TEACHERS = 'teachers';
/** Longer than any lesson. */
const PAIRING_SECONDS = 86_400;

function teacherKey(id: string): Place<Teacher> {
  return { pk: TEACHERS, sk: id };
}

function pairingKey(code: string): Place<Pairing> {
  return { pk: `pairing#${code}`, sk: 'pairing' };
}

export class Teachers {
  readonly #database: Database;
  readonly #documents: Documents;

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  async list(): Promise<Teacher[]> {
    return [...(await this.#documents.list<Teacher>(TEACHERS)).values()];
  }

  /** With the owner's. */
  async ids(): Promise<string[]> {
    return [OWNER, ...(await this.list()).map(({ id }) => id)];
  }

  async find(id: string): Promise<Teacher | undefined> {
    return isId(id) ? this.#documents.get(teacherKey(id)) : undefined;
  }

  change(id: string, change: Change<Teacher>): Promise<Teacher | undefined> {
    return this.#documents.change(teacherKey(id), change);
  }

  async pairing(code: string, now: number): Promise<Pairing | undefined> {
    const pairing = await this.#documents.get(pairingKey(code));
    return pairing && now < pairing.endsAt ? pairing : undefined;
  }

  /** To `change`, a pairing that has ended is none. */
  changePairing(code: string, now: number, change: Change<Pairing>): Promise<Pairing | undefined> {
    const place = { ...pairingKey(code), expires: Math.floor(now / 1000) + PAIRING_SECONDS };
    return this.#documents.change(place, (old) => change(old && now < old.endsAt ? old : undefined));
  }

  deletePairing(code: string): Promise<void> {
    return this.#database.delete(pairingKey(code));
  }
}
