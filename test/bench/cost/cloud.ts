import { randomUUID } from 'node:crypto';
import { GatewayWatchers } from '../../../functions/aws/gateway-watchers.ts';
import { onSocketMessage } from '../../../functions/instance/socket-messages.ts';
import { ROUTES } from '../../../shared/api/routes/table.ts';
import { below } from '../../../shared/core/random.ts';
import { PING_MS, QUIET_MS } from '../../../web/room/connection/connection.ts';
import { startInstance } from '../../support/instance.ts';
import { seeded } from '../../support/random.ts';
import { MeteredDatabase, newStoreUsage } from './metered-database.ts';
import { AUDIENCE_SEND_MS, CALL_MS, gbSecondsOf } from './prices.ts';

const MESSAGE_UNIT_BYTES = 32 * 1024;
/** Each token is on one page, so one name does for all. */
const DEVICE = 'page';

/** The functions as AWS runs them, on a simulated clock: each Lambda has instances of its own, which serve one call at a time. */
export class Cloud {
  now = Date.UTC(2026, 9, 1);
  usage = { ...newStoreUsage(), requests: 0, checks: 0, lambdaCalls: 0, gbSeconds: 0, messages: 0, minutes: 0 };
  #client;
  #spread;
  #dealing = seeded(1);
  #routing = seeded(2);
  #waiting = seeded(4);
  #idle = {};
  #sockets = new Map();

  /** A call goes to any of the `spread` instances that were used last. */
  constructor(client, spread = 1) {
    this.#client = client;
    this.#spread = spread;
  }

  async request(name, { code, token, body } = {}) {
    const { method, path, lambda } = ROUTES[name];
    const key = method === 'POST' ? randomUUID() : undefined;
    this.usage.requests++;
    const reply = await this.#invoke(lambda, ({ call }) =>
      call(method, path.replace('{code}', code), { token, body, key, headers: { device: DEVICE } }),
    );
    if (reply.status >= 300) throw new Error(`${name} was refused: ${reply.json.detail}`);
    for (const socket of this.#sockets.values()) {
      if (socket.token === token && reply.json.version) socket.checkAt = this.#after(QUIET_MS);
    }
    return reply.json;
  }

  /** What a page does on entering a room. Gives its socket, which holds the newest view that it was sent. */
  async enter(code, token) {
    await this.request('config');
    await this.request('view', { code, token });
    const connection = randomUUID().slice(-16);
    const socket = { code, token, view: undefined };
    this.#sockets.set(connection, socket);
    await this.#say(connection, { type: 'watch', code, token, device: DEVICE });
    if (!socket.view) throw new Error('The socket was sent no view.');
    return socket;
  }

  /** Lets time pass, in which quiet sockets ping, and quiet screens ask whether they have missed a push. */
  async wait(ms) {
    const end = this.now + ms;
    this.usage.minutes += (this.#sockets.size * ms) / 60_000;
    for (;;) {
      const dueOf = ([, { pingAt, checkAt }]) => Math.min(pingAt, checkAt);
      const [next] = [...this.#sockets].filter((one) => dueOf(one) <= end).sort((a, b) => dueOf(a) - dueOf(b));
      if (!next) break;
      const [connection, { pingAt, code, token }] = next;
      this.now = dueOf(next);
      if (pingAt === this.now) await this.#say(connection, { type: 'ping' });
      else {
        this.usage.checks++;
        await this.request('view', { code, token });
      }
    }
    this.now = end;
  }

  #after([least, most]) {
    return this.now + least + below(this.#waiting, most - least);
  }

  #say(connection, message) {
    this.usage.messages++;
    return this.#invoke('socket', ({ services }) => onSocketMessage(services, connection, JSON.stringify(message)));
  }

  async #invoke(lambda, work) {
    this.#idle[lambda] ??= Array.from({ length: this.#spread }, () => this.#start());
    const idle = this.#idle[lambda];
    const [instance = this.#start()] = idle.splice(below(this.#routing, Math.min(this.#spread, idle.length)), 1);
    this.usage.lambdaCalls++;
    this.usage.gbSeconds += gbSecondsOf(CALL_MS);
    try {
      return await work(instance);
    } finally {
      idle.unshift(instance);
    }
  }

  #start() {
    const now = () => this.now;
    const database = new MeteredDatabase(this.#client, this.usage);
    const gateway = { send: async ({ input }) => this.#deliver(input.ConnectionId, input.Data) };
    return startInstance(database, {
      now,
      random: this.#dealing,
      watchers: new GatewayWatchers(database, gateway, now),
      delegateAudiencePush: (code) => this.#invoke('socket', ({ services }) => pushToAudience(services, code)),
      log: ({ event }) => {
        if (event) this.usage.faults = (this.usage.faults ?? 0) + 1;
      },
    });
  }

  #deliver(connection, text) {
    const socket = this.#sockets.get(connection);
    const { view } = JSON.parse(text);
    this.usage.messages += Math.ceil(Buffer.byteLength(text) / MESSAGE_UNIT_BYTES);
    if (view?.you?.role === 'audience') this.usage.gbSeconds += gbSecondsOf(AUDIENCE_SEND_MS);
    socket.pingAt = this.#after(PING_MS);
    if (view) socket.checkAt = this.#after(QUIET_MS);
    if (view && view.version >= (socket.view?.version ?? 0)) socket.view = view;
  }
}

function pushToAudience({ pusher }, code) {
  pusher.audience.start(code);
  return pusher.audience.finish();
}
