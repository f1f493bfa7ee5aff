import { LIMITS } from '../../shared/api/limits.ts';
import type { NewRoom } from '../../shared/api/replies.ts';
import { newRoomRequest } from '../../shared/api/requests.ts';
import { at } from '../../shared/lists.ts';
import { EMPTY_BANK } from '../../shared/packs/bank.ts';
import { openRoom } from '../../shared/room/decide.ts';
import { decideWithFacts } from '../play/outside.ts';
import { newEntry } from '../store/directory.ts';
import { NO_RECEIPTS } from '../store/receipts.ts';
import { hashToken, newToken } from '../store/secrets.ts';
import { chooseGame, limitGuestPack } from './game-choice.ts';
import { json } from './reply.ts';
import type { Handler } from './request.ts';

export const createRoom: Handler = async (request, services) => {
  const { store, random, settings } = services;
  limitGuestPack(request, services);
  if (settings.rooms === 'owner') request.requireOwner(services, 'Only the owner may open rooms here.');
  const { players: names = [], ...choice } = request.json(newRoomRequest);
  const now = services.now();
  const hostToken = newToken();
  const entry = newEntry(hashToken(hostToken), now);
  const { body: first, newBank } = await chooseGame(request, services, choice, entry);
  // One more than fits is enough to be refused.
  const players = names.slice(0, LIMITS.seats + 1).map((name) => ({ name, token: newToken() }));
  const newcomers = players.map(({ name, token }) => ({ name, tokenHash: hashToken(token) }));
  const bank = newBank?.bank ?? EMPTY_BANK;
  const opened = await decideWithFacts(store, entry, (facts) =>
    openRoom(first, newcomers, { now, random, bank, facts }),
  );

  const [code] = await Promise.all([store.directory.claim(entry, now), newBank?.store()]);
  const state = { ...opened, code };
  await store.versions.append(entry, { state, move: { action: 'open', at: now }, receipts: NO_RECEIPTS });
  const seats = players.map((player, index) => ({ id: at(state.seats, index).id, ...player }));
  return json({ code, hostToken, players: seats } satisfies NewRoom, 201);
};
