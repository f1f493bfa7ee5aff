import type { Pupil, SchoolClass } from '../../../shared/school/class.ts';
import type { Database, Item, Key } from '../table/database.ts';
import { type Change, Documents, type Place } from '../table/documents.ts';
import { isId, teacherOf } from '../table/owned-ids.ts';

/** Who a pass says that its bearer is. Only the class's own list can confirm it. */
export interface PassClaim {
  classId: string;
  id: string;
  passHash: string;
}

export function classKey(id: string): Place<SchoolClass> {
  return { pk: `classes#${teacherOf(id)}`, sk: id };
}

function passKey(passHash: string): Key {
  return { pk: `pass#${passHash}`, sk: 'pass' };
}

/** Each class is one item, with its list of pupils. Each pass has an item that points to its pupil, and holds no name. */
export class Classes {
  readonly #database: Database;
  readonly #documents: Documents;

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  /** With those that are deleted or have lapsed, and have yet to be erased. */
  async list(teacher: string): Promise<SchoolClass[]> {
    return [...(await this.#documents.list<SchoolClass>(`classes#${teacher}`)).values()];
  }

  async find(id: string): Promise<SchoolClass | undefined> {
    return isId(id) ? this.#documents.get(classKey(id)) : undefined;
  }

  change(id: string, change: Change<SchoolClass>): Promise<SchoolClass | undefined> {
    return this.#documents.change(classKey(id), change);
  }

  delete(id: string): Promise<void> {
    return this.#database.delete(classKey(id));
  }

  async claimOf(passHash: string): Promise<PassClaim | undefined> {
    const item = await this.#database.get<Item & Omit<PassClaim, 'passHash'>>(passKey(passHash));
    return item && { classId: item.classId, id: item.id, passHash };
  }

  /** This comes before the class's list has the passes, so that none on the list fails to work. */
  addPasses(classId: string, pupils: Omit<Pupil, 'name'>[]): Promise<void> {
    return this.#database.putAll(pupils.map(({ id, passHash }) => ({ ...passKey(passHash), classId, id })));
  }

  deletePasses(hashes: string[]): Promise<void> {
    return this.#database.deleteAll(hashes.map(passKey));
  }
}
