import { BUILT_IN_PACKS, DEFAULT_PACK } from '../../../content/packs/built-in.ts';
import type { GameRequest } from '../../../shared/api/schemas/requests.ts';
import { needsPack, readSetup } from '../../../shared/games/registry.ts';
import type { Pack } from '../../../shared/questions/schema.ts';
import type { GameChoice } from '../../play/next-game.ts';
import { type Library, refusePackId } from '../../store/library.ts';

async function findPack(library: Library, id: string, isOwner: boolean): Promise<Pack> {
  const builtIn = BUILT_IN_PACKS.get(id);
  if (builtIn) return builtIn;
  const saved = await library.find(id);
  if (!saved.shared && !isOwner) refusePackId();
  return (await library.read(saved)).pack;
}

/** The game that a request asks for, with the pack that it names. */
export async function readChoice(library: Library, asked: GameRequest, isOwner: boolean): Promise<GameChoice> {
  const pack = typeof asked.pack === 'string' ? await findPack(library, asked.pack, isOwner) : asked.pack;
  const setup = readSetup(asked.game, asked.options);
  return { setup, pack, defaultPack: needsPack(setup) ? BUILT_IN_PACKS.get(DEFAULT_PACK) : undefined };
}
