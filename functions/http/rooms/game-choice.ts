import { BUILT_IN_PACKS, DEFAULT_PACK } from '../../../content/packs/built-in.ts';
import type { GameRequest } from '../../../shared/api/schemas/requests.ts';
import { needsPack, readSetup } from '../../../shared/games/registry.ts';
import type { GameChoice } from '../../play/next-game.ts';
import { type Library, refusePackId } from '../../store/library.ts';
import type { ChosenPack } from '../../store/rooms/banks.ts';

async function findPack(library: Library, id: string, isOwner: boolean): Promise<ChosenPack> {
  const builtIn = BUILT_IN_PACKS.get(id);
  if (builtIn) return { pack: builtIn, isPublic: true };
  const found = await library.find(id);
  if (!found.shared && !isOwner) refusePackId();
  const { saved, pack } = await library.read(found);
  return { pack, isPublic: saved.shared };
}

/** The game that a request asks for, with the pack that it names. */
export async function readChoice(library: Library, asked: GameRequest, isOwner: boolean): Promise<GameChoice> {
  const named = asked.pack;
  const pack =
    typeof named === 'string' ? await findPack(library, named, isOwner) : named && { pack: named, isPublic: false };
  const setup = readSetup(asked.game, asked.options);
  return { setup, pack, defaultPack: needsPack(setup) ? await findPack(library, DEFAULT_PACK, isOwner) : undefined };
}
