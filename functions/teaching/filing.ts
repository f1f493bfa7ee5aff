import pMap from 'p-map';
import { Refusal } from '../../shared/core/problem.ts';
import type { RoomState } from '../../shared/room/state/state.ts';
import { isLive, type SchoolClass, wasDeleted } from '../../shared/school/class.ts';
import { type Column, type GameSheet, type Heading, isShown } from '../../shared/school/column.ts';
import { gameSheetOf } from '../../shared/school/game-sheet.ts';
import type { Book } from '../../shared/school/marks.ts';
import { columnIdAfter, loadReport } from '../play/report.ts';
import type { Room } from '../play/room.ts';
import { faultOf } from '../runtime/problems.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import { placesIn } from '../store/school/gradebooks.ts';
import type { HostedRoom } from '../store/school/hosted-rooms.ts';
import type { Store } from '../store/store.ts';
import { StoreUnavailable } from '../store/table/database.ts';
import { teacherOf } from '../store/table/owned-ids.ts';

// A move never writes to a gradebook. Whoever reads one first files what its class's rooms have done since, and a room
// is also filed before it is deleted or expires. So play costs no more in a class's room, and a filing that fails
// is done again by the next reader.

type Standing = Pick<Room, 'entry' | 'state'>;

const ROOMS_AT_ONCE = 8;

/** `game` is the last version of one of the room's games: the room's own, or an earlier one. */
async function fileGame(
  store: Store,
  schoolClass: SchoolClass,
  room: Standing,
  game: RoomState,
  at: number,
): Promise<void> {
  const { entry, state } = room;
  const id = columnIdAfter(entry, game.pastGames);
  if (wasDeleted(schoolClass, id)) return;
  const report = await loadReport(store, room, game === state ? undefined : String(game.version));
  const places = placesIn(schoolClass.id);
  const [same, previous] = await Promise.all([
    store.documents.get(places.sheet<GameSheet>(id)),
    game.pastGames.length > 0
      ? store.documents.get(places.sheet<GameSheet>(columnIdAfter(entry, game.pastGames.slice(0, -1))))
      : undefined,
  ]);
  // Even a sheet with no marks is stored, since its version is what turns away a slower reader's older marks.
  const sheet = await store.documents.change(places.sheet<GameSheet>(id), (old) =>
    old && old.version >= state.version
      ? old
      : gameSheetOf(report, state.version, schoolClass.pupils, { same: old, previous }),
  );
  if (!isShown(sheet)) return;
  const { pack, game: kind } = report.setup;
  const heading: Heading = {
    id,
    kind: 'game',
    title: pack.title,
    at,
    due: null,
    rulings: [],
    game: kind,
    code: report.code,
  };
  // A game whose answers were all undone leaves its id to the next, which must not take its title.
  await store.documents.change(places.heading(id), (old) => (old && isShown(same) ? old : heading));
}

/**
 * Whether trying again cannot help: the room has been deleted meanwhile, or is expiring piece by piece, or the game is
 * too large for one item. Such a game must not shut the rest of the gradebook.
 */
function isHopeless(error: unknown, { expires }: RoomEntry, now: number): boolean {
  if (error instanceof Refusal) return error.code === 'not_found' || error.code === 'too_large';
  return !(error instanceof StoreUnavailable) && now > expires * 1000;
}

async function file(
  { store, now, log }: Runtime,
  schoolClass: SchoolClass,
  hosted: HostedRoom,
  state: RoomState,
): Promise<void> {
  const { entry, filed } = hosted;
  if (state.version <= filed) return;
  const changed = state.pastGames.filter((version) => (state.amendedIn?.[version] ?? version) > filed);
  const earlier = await Promise.all(changed.map(async (version) => (await store.versions.at(entry, version))?.state));
  for (const game of [...earlier, state]) {
    if (!game) continue;
    const playedAt = game.last ? game.last.openedAt + game.lag : hosted.at;
    await fileGame(store, schoolClass, { entry, state }, game, playedAt).catch((error: unknown) => {
      if (!isHopeless(error, entry, now())) throw error;
      log({ level: 'error', task: 'file marks', ...faultOf(error) });
    });
  }
  await store.hostedRooms.change(entry, (old) =>
    old.filed > state.version ? old : { ...old, filed: state.version, isOver: state.status === 'over' },
  );
}

/** Files one room as it stands in this version, if it is a class's. */
export async function fileRoom(runtime: Runtime, { entry, state }: Standing): Promise<void> {
  const { store, now } = runtime;
  if (!entry.classId) return;
  const [schoolClass, hosted] = await Promise.all([store.classes.find(entry.classId), store.hostedRooms.find(entry)]);
  if (!hosted || !schoolClass || !isLive(schoolClass, now())) return;
  await file(runtime, schoolClass, hosted, state);
}

/** Newest first. */
export async function roomsOf({ hostedRooms }: Store, { id }: SchoolClass): Promise<HostedRoom[]> {
  return (await hostedRooms.list(teacherOf(id))).filter(({ entry }) => entry.classId === id);
}

/** Brings a class's gradebook up to date with all of its rooms. One that has not changed costs one read. */
export async function fileRooms(runtime: Runtime, schoolClass: SchoolClass): Promise<void> {
  const { store } = runtime;
  async function fileLatest(hosted: HostedRoom): Promise<void> {
    const head = await store.versions.latest(hosted.entry);
    if (head) await file(runtime, schoolClass, hosted, head.version.state);
  }
  await pMap(await roomsOf(store, schoolClass), fileLatest, { concurrency: ROOMS_AT_ONCE });
}

/** The class's columns, with what its rooms have done up to now. */
export async function currentColumns(runtime: Runtime, schoolClass: SchoolClass): Promise<Column[]> {
  await fileRooms(runtime, schoolClass);
  return runtime.store.gradebooks.columns(schoolClass);
}

export async function currentBook(runtime: Runtime, schoolClass: SchoolClass, pupil: string): Promise<Book> {
  return runtime.store.gradebooks.book(schoolClass.id, pupil, await currentColumns(runtime, schoolClass));
}
