import { createApp } from '../../functions/http/app.ts';
import { createServices } from '../../functions/instance/services.ts';
import { onSocketMessage } from '../../functions/instance/socket-messages.ts';
import { findEntry, latestRoom } from '../../functions/play/loader.ts';
import { hashSecret } from '../../functions/store/table/secrets.ts';
import { ALL_HANDLERS } from '../../infra/local/handlers.ts';
import { JOBS, nameOf } from '../../infra/local/jobs/table.ts';
import { makePack } from './packs.ts';

export const OWNER_KEY = 'the-owner-key';

/** Sockets that keep what they are sent. Instances may share them, as Lambdas share a gateway. */
export class RecordingWatchers {
  rooms = new Map();
  sent = new Map();
  add = async (roomId, watcher) => void this.rooms.set(roomId, [...(this.rooms.get(roomId) ?? []), watcher]);
  list = async (roomId) => this.rooms.get(roomId) ?? [];
  remove = async (roomId, gone) =>
    void this.rooms.set(
      roomId,
      this.rooms.get(roomId).filter(({ connection }) => connection !== gone),
    );
  send = async (connection, text) => {
    if (!this.sent.has(connection)) this.sent.set(connection, []);
    this.sent.get(connection).push(JSON.parse(text));
    return true;
  };
}

/** In place, but failing as a laptop's worker would on a job that is not listed, or on more than plain data. */
async function runJob(job, ...args) {
  return structuredClone(await JOBS[nameOf(job, JOBS)](...structuredClone(args)));
}

/** The functions in this process, with caches of their own, called without a network. */
export function startInstance(database, { settings = {}, ...platform } = {}) {
  const logs = [];
  const services = createServices({
    database,
    watchers: new RecordingWatchers(),
    settings: { ownerKeyHash: hashSecret(OWNER_KEY), rooms: 'anyone', socketUrl: '/socket', ...settings },
    log: (line) => logs.push(line),
    runJob,
    ...platform,
  });
  const app = createApp(services, ALL_HANDLERS);

  async function call(method, path, { token, body, key, headers, arrivedAt } = {}) {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const init = {
      method,
      body: raw ? body : JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { 'idempotency-key': key }),
        ...headers,
      },
    };
    const reply = await app.request(`/api/v1${path}`, init, { requestContext: { timeEpoch: arrivedAt } });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const json = reply.headers.get('content-type')?.includes('json') ? JSON.parse(bytes.toString()) : undefined;
    return { status: reply.status, headers: reply.headers, bytes, json };
  }

  /** A room's `tokens` are under "host" and the seats' ids. */
  const act = (room, who, action, body = {}, more = {}) =>
    call('POST', `/rooms/${room.code}/${action}`, { token: room.tokens[who], body, ...more });
  const view = async (room, who) => (await call('GET', `/rooms/${room.code}`, { token: room.tokens[who] })).json;

  async function open(game, { players = ['Asha', 'Ben', 'Chloé'], pack = makePack(), options, token } = {}) {
    const { status, json } = await call('POST', '/rooms', { body: { game, players, pack, options }, token });
    if (status !== 201) throw new Error(json.detail);
    const seats = json.players.map((seat) => [seat.id, seat.token]);
    return { code: json.code, tokens: { host: json.hostToken, ...Object.fromEntries(seats) } };
  }

  /** Gives the list that the socket's messages arrive in. */
  async function watch(room, who, connection = `${room.code} ${who}`, device = undefined) {
    await onSocketMessage(
      services,
      connection,
      JSON.stringify({ type: 'watch', code: room.code, token: room.tokens[who], device }),
    );
    return services.watchers.sent.get(connection);
  }

  /** The room as the functions hold it. */
  const load = async ({ code }) => latestRoom(services.store, await findEntry(services.store, code, services.now()));

  return { services, app, logs, call, act, view, open, watch, load };
}
