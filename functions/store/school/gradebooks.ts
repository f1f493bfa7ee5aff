import { LRUCache } from 'lru-cache';
import { at } from '../../../shared/core/lists.ts';
import { type SchoolClass, wasDeleted } from '../../../shared/school/class.ts';
import { type Column, type Heading, type HomeworkSheet, isShown, type Sheet } from '../../../shared/school/column.ts';
import type { Book } from '../../../shared/school/marks.ts';
import { EMPTY_LOG, type PracticeLog, type Round, withRound } from '../../../shared/school/practice.ts';
import type { Work } from '../../../shared/school/work.ts';
import type { Database } from '../table/database.ts';
import { Documents, type Place, type Read } from '../table/documents.ts';
import { classKey } from './classes.ts';

const HEADING = 'heading#';
const SHEET = 'sheet#';
const WORK = 'work#';
const CACHED_QUESTIONS = 20_000;
const ERASED_AT_ONCE = 1000;

/** All that one answer depends on. Any of it may be missing. */
interface HomeworkRead {
  schoolClass: SchoolClass | undefined;
  heading: Heading | undefined;
  sheet: HomeworkSheet | undefined;
  work: Read<Work>;
}

function partitionOf(classId: string): string {
  return `class#${classId}`;
}

/**
 * Where a class's columns and work are. Each pupil's work on each homework is an item of its own, so an answer's write
 * is small and races with nobody else's.
 */
export function placesIn(classId: string): {
  heading(column: string): Place<Heading>;
  sheet<Kind extends Sheet = Sheet>(column: string): Place<Kind>;
  work(pupil: string, column: string): Place<Work>;
  round(pupil: string): Place<Round>;
  log(pupil: string): Place<PracticeLog>;
} {
  const pk = partitionOf(classId);
  return {
    heading: (column) => ({ pk, sk: HEADING + column }),
    sheet: (column) => ({ pk, sk: SHEET + column }),
    work: (pupil, column) => ({ pk, sk: `${WORK}${pupil}#${column}` }),
    round: (pupil) => ({ pk, sk: `round#${pupil}` }),
    log: (pupil) => ({ pk, sk: `log#${pupil}` }),
  };
}

/** Reads and erases many of a class's items at once. One item is read or changed as a document, at its place. */
export class Gradebooks {
  readonly #database: Database;
  readonly #documents: Documents;
  /** A homework's sheet never changes. Its heading, which is always read, says whether it is still set. */
  readonly #homeworkSheets = new LRUCache<string, HomeworkSheet>({
    maxSize: CACHED_QUESTIONS,
    sizeCalculation: ({ tasks }) => 1 + tasks.length,
  });

  constructor(database: Database) {
    this.#database = database;
    this.#documents = new Documents(database);
  }

  /** Oldest first. A column's heading is written last, so a column that has one is whole. */
  async headings(schoolClass: SchoolClass): Promise<Heading[]> {
    const all = await this.#documents.list<Heading>(partitionOf(schoolClass.id), HEADING);
    return [...all.values()].filter(({ id }) => !wasDeleted(schoolClass, id)).sort((one, other) => one.at - other.at);
  }

  sheets(classId: string): Promise<Map<string, Sheet>> {
    return this.#documents.list(partitionOf(classId), SHEET);
  }

  /** By column id. */
  workBy(classId: string, pupil: string): Promise<Map<string, Work>> {
    return this.#documents.list(partitionOf(classId), `${WORK}${pupil}#`);
  }

  /** Oldest first. */
  async columns(schoolClass: SchoolClass): Promise<Column[]> {
    const [headings, sheets] = await Promise.all([this.headings(schoolClass), this.sheets(schoolClass.id)]);
    return headings.flatMap((heading): Column | [] => {
      const sheet = sheets.get(heading.id);
      return isShown(sheet) ? { heading, sheet } : [];
    });
  }

  async book(classId: string, pupil: string, columns: Column[]): Promise<Book> {
    return { pupil, columns, work: await this.workBy(classId, pupil) };
  }

  /** Everybody's, by pupil id. */
  async workOn({ id, pupils }: SchoolClass, { heading }: Column): Promise<Map<string, Work>> {
    if (heading.kind === 'game') return new Map();
    const read = await this.#documents.readAll(pupils.map((pupil) => placesIn(id).work(pupil.id, heading.id)));
    return new Map(read.flatMap(({ value }, index) => (value ? [[at(pupils, index).id, value]] : [])));
  }

  /** One call to the store. */
  async homework(classId: string, pupil: string, id: string): Promise<HomeworkRead> {
    const places = placesIn(classId);
    const name = `${classId} ${id}`;
    const known = this.#homeworkSheets.get(name);
    const [found, heading, work, read] = await this.#documents.readAll<[SchoolClass, Heading, Work, ...Sheet[]]>([
      classKey(classId),
      places.heading(id),
      places.work(pupil, id),
      ...(known ? [] : [places.sheet(id)]),
    ]);
    const sheet = read?.value?.kind === 'homework' ? read.value : known;
    if (sheet) this.#homeworkSheets.set(name, sheet);
    return { schoolClass: found.value, heading: heading.value, sheet, work };
  }

  /** All of a pupil's practice, the round that is under way included. */
  async practiceOf(classId: string, pupil: string): Promise<PracticeLog> {
    const places = placesIn(classId);
    const [log, round] = await this.#documents.readAll([places.log(pupil), places.round(pupil)]);
    return withRound(log.value ?? EMPTY_LOG, round.value);
  }

  async erasePupil(classId: string, pupil: string): Promise<void> {
    const places = placesIn(classId);
    const work = await this.#database.query(partitionOf(classId), { prefix: `${WORK}${pupil}#` });
    await this.#database.deleteAll([...work, places.round(pupil), places.log(pupil)]);
  }

  async eraseColumn({ id, pupils }: SchoolClass, column: string): Promise<void> {
    const places = placesIn(id);
    await this.#database.delete(places.heading(column));
    await this.#database.deleteAll([places.sheet(column), ...pupils.map((pupil) => places.work(pupil.id, column))]);
  }

  async eraseClass(classId: string): Promise<void> {
    for (;;) {
      const items = await this.#database.query(partitionOf(classId), { limit: ERASED_AT_ONCE });
      await this.#database.deleteAll(items);
      if (items.length < ERASED_AT_ONCE) return;
    }
  }
}
