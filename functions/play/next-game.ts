import { extendHistory } from '../../shared/questions/bank.ts';
import type { NextGame } from '../../shared/room/host/controls.ts';
import type { Setup } from '../../shared/room/state/state.ts';
import type { ChosenPack, NewBank } from '../store/rooms/banks.ts';
import type { RoomEntry } from '../store/rooms/directory.ts';
import type { Store } from '../store/store.ts';
import type { Room } from './room.ts';

export interface GameChoice {
  setup: Setup;
  /** The pack that was asked for. */
  pack: ChosenPack | undefined;
  /** For a game that needs one, in a room that has none yet. */
  defaultPack: ChosenPack | undefined;
}

/** The game with its questions. After an earlier game they are that game's by default, and unseen ones come first. */
export async function prepareGame(
  { banks }: Store,
  entry: RoomEntry,
  { setup, pack: asked, defaultPack }: GameChoice,
  earlier?: Room,
): Promise<{ body: NextGame; newBank?: NewBank }> {
  const current = earlier?.state.bank ?? null;
  const kept = earlier && current && { pack: earlier.bank.pack, isPublic: current.isPublic === true };
  const pack = asked ?? kept ?? defaultPack;
  if (!pack) return { body: { setup, bank: null } };
  // A built-in tie-break has no place in the pack.
  const opened = earlier?.state.opened.flatMap((place) => earlier.bank.pack.questions[place] ?? []) ?? [];
  const history = extendHistory(await banks.history(entry, current), opened);
  const newBank = await banks.prepare(entry, pack, history, current);
  return { body: { setup, bank: newBank.ref }, newBank };
}
