import type { Config } from '../../shared/api/replies.ts';
import type { GameRequest } from '../../shared/api/requests.ts';
import { identify } from '../play/callers.ts';
import { hashToken } from '../store/secrets.ts';
import { createRoom } from './create-room.ts';
import { deleteRoom } from './delete-room.ts';
import { chooseGame, limitGuestPack } from './game-choice.ts';
import { join, joinAudience } from './joins.ts';
import { act, etagOf, moveHandlers, viewReply } from './moves.ts';
import { json, reply } from './reply.ts';
import { report } from './report.ts';
import type { Handler, Handlers } from './request.ts';

const config: Handler = (request, services) => {
  const { socketUrl, siteUrl, rooms } = services.settings;
  return json({ socketUrl, siteUrl, rooms, owner: request.isOwner(services) } satisfies Config);
};

const view: Handler = async (request, services) => {
  const room = await services.rooms.read(request.param('code'), request.arrivedAt);
  const { viewer, member } = await identify(services.store, room, request.token);
  const own = member && (await services.leaderboards.viewFor(room, member));
  const etag = etagOf(room, viewer, own);
  const unchanged = request.http.header('if-none-match')?.includes(etag.slice('W/'.length));
  return unchanged
    ? reply(null, 304, { etag, vary: 'Authorization' })
    : viewReply(request, services, room, viewer, own);
};

const audience: Handler = async (request, { rooms, leaderboards }) =>
  json(await leaderboards.summary(await rooms.read(request.param('code'), request.arrivedAt)));

const nextGame: Handler = (request, services) => {
  limitGuestPack(request, services);
  return act('next-game', request, services, (room, choice: GameRequest) =>
    chooseGame(request, services, choice, room.entry, room),
  );
};

/** The new device's token is stored only as a hash, like any other. */
function takingToken(action: string): Handler {
  return (request, services) =>
    act(action, request, services, async (_room, { token, ...others }: { token: string }) => ({
      body: { ...others, tokenHash: hashToken(token) },
    }));
}

export const roomHandlers: Handlers = {
  ...moveHandlers('rooms'),
  'next-game': nextGame,
  'hand-over': takingToken('hand-over'),
  'add-console': takingToken('add-console'),
  config,
  createRoom,
  deleteRoom,
  join,
  joinAudience,
  audience,
  report,
  view,
};
