import type { ClassPage, ClassPart, ColumnBackup, PracticeBackup } from '../../../shared/formats/backups/school.ts';
import type { SchoolClass } from '../../../shared/school/class.ts';
import type { Column } from '../../../shared/school/column.ts';
import { EMPTY_LOG } from '../../../shared/school/practice.ts';
import { placesIn } from '../../store/school/gradebooks.ts';
import type { Store } from '../../store/store.ts';

// A class is backed up in parts, each of which one request can restore. Its columns come first and then its practice,
// both in the order of their ids, so that a change to the class between two requests shifts nothing else.

const PART_BYTES = 2 * 1024 * 1024;
/** A restore reads and writes each item by itself. */
const PART_ITEMS = 400;

/** The least that a part may hold. It starts at `COLUMN.PUPIL`, or at `.PUPIL` if it is practice. */
type Piece = { start: string } & ({ column: ColumnBackup } | { practice: PracticeBackup });

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

function onwardFrom<One extends { id: string }>(all: One[], first: string): One[] {
  return all.filter(({ id }) => id >= first).sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** The column with these pupils' work. That is one piece, unless the work is too long for a part. */
async function* piecesOfColumn(store: Store, schoolClass: SchoolClass, column: Column): AsyncGenerator<Piece> {
  const { id } = column.heading;
  const everybodys = await store.gradebooks.workOn(schoolClass, column);
  const room = PART_BYTES - bytesOf(column);
  const startingAt = (pupil = ''): Piece & { column: ColumnBackup } => {
    return { start: `${id}.${pupil}`, column: { ...column, work: [] } };
  };
  let [piece, bytes] = [startingAt(), 0];
  for (const { id: pupil } of schoolClass.pupils) {
    const work = everybodys.get(pupil);
    if (!work) continue;
    const size = bytesOf({ pupil, work });
    if (bytes > 0 && bytes + size > room) {
      yield piece;
      [piece, bytes] = [startingAt(pupil), 0];
    }
    piece.column.work.push({ pupil, work });
    bytes += size;
  }
  yield piece;
}

async function* piecesOf(store: Store, schoolClass: SchoolClass, from: string | undefined): AsyncGenerator<Piece> {
  const { documents, gradebooks } = store;
  const places = placesIn(schoolClass.id);
  const [firstColumn = '', firstPupil = ''] = from?.split('.') ?? [];
  const isInPractice = from?.startsWith('.');
  for (const heading of isInPractice ? [] : onwardFrom(await gradebooks.headings(schoolClass), firstColumn)) {
    const sheet = await documents.get(places.sheet(heading.id));
    const pupils = onwardFrom(schoolClass.pupils, heading.id === firstColumn ? firstPupil : '');
    if (sheet) yield* piecesOfColumn(store, { ...schoolClass, pupils }, { heading, sheet });
  }
  for (const { id } of onwardFrom(schoolClass.pupils, isInPractice ? firstPupil : '')) {
    const [log, round] = await documents.readAll([places.log(id), places.round(id)]);
    if (!round.value && !log.value?.reviews.length) continue;
    yield { start: `.${id}`, practice: { pupil: id, log: log.value ?? EMPTY_LOG, round: round.value } };
  }
}

/** The first part, or the one that an earlier part named as the next. */
export async function classPage(store: Store, schoolClass: SchoolClass, from: string | undefined): Promise<ClassPage> {
  const { name, usedAt } = schoolClass;
  const pupils = schoolClass.pupils.map(({ formerHash: _former, ...pupil }) => pupil);
  const part: ClassPart = { list: from ? undefined : { name, pupils, usedAt }, columns: [], practice: [] };
  let [bytes, items] = [0, 0];
  for await (const piece of piecesOf(store, schoolClass, from)) {
    const isFirst = items === 0;
    bytes += bytesOf(piece);
    items += 2 + ('column' in piece ? piece.column.work.length : 0);
    if (!isFirst && (bytes > PART_BYTES || items > PART_ITEMS)) return { part, next: piece.start };
    if ('column' in piece) part.columns.push(piece.column);
    else part.practice.push(piece.practice);
  }
  return { part };
}
