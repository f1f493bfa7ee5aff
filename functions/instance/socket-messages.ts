import * as z from 'zod';
import type { ClientMessage } from '../../shared/api/socket.ts';
import { parseJson, parseRequest } from '../../shared/core/parse.ts';
import { identify } from '../play/callers.ts';
import { findEntry, latestRoom } from '../play/loader.ts';
import { refuseToken, viewsOf } from '../play/room.ts';
import { deliver, tell } from '../push/messages.ts';
import { faultOf, problemFor } from '../runtime/problems.ts';
import { audienceList, deviceOf } from '../runtime/watchers.ts';
import { randomId } from '../store/table/secrets.ts';
import { teacherWith } from '../teaching/credentials.ts';
import type { Services } from './services.ts';

const watchSchema = z.object({
  type: z.literal('watch'),
  code: z.string(),
  token: z.string().nullish(),
  device: z.string().optional(),
});
const messageSchema = z.discriminatedUnion('type', [watchSchema, z.object({ type: z.literal('ping') })]);

async function watch(
  services: Services,
  connection: string,
  { code, token, device }: z.output<typeof watchSchema>,
): Promise<void> {
  const { rooms, store, admission, pusher, leaderboards, now } = services;
  const found = await latestRoom(store, await findEntry(store, code, now()));
  const teacher = await teacherWith(services, token || undefined, now());
  const caller = (await identify(store, found, token || undefined, teacher?.id)) ?? refuseToken();
  const { viewer, tokenHash } = caller;
  const list = viewer?.role === 'audience' ? audienceList(found.entry.id) : found.entry.id;
  const watcher = { connection, tokenHash, since: found.state.version, device: deviceOf(token, device) };
  await admission.admit(list, watcher, viewer);
  // The room is read again after the watcher is listed. A move in between would otherwise be neither in this view nor
  // pushed.
  const room = await rooms.read(caller, now());
  pusher.watch(room);
  const audience = await leaderboards.viewFor(room, caller);
  const views = viewsOf(room, now());
  await deliver(services, list, connection, views.json(viewer, audience));
}

export async function onSocketMessage(services: Services, connection: string, text: string): Promise<void> {
  const requestId = randomId();
  let type: ClientMessage['type'] | undefined;
  try {
    const message = parseRequest(messageSchema, parseJson(text));
    type = message.type;
    if (message.type === 'ping') await tell(services, connection, { type: 'pong' });
    else await watch(services, connection, message);
    services.log({ requestId, route: `socket ${type}`, status: 200 });
  } catch (error) {
    const problem = problemFor(error, requestId);
    const { status, code } = problem;
    services.log({ requestId, route: `socket ${type ?? 'unknown'}`, status, code, ...faultOf(error) });
    await tell(services, connection, { type: 'problem', problem });
  }
}
