import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GatewayWatchers } from '../../functions/aws/gateway-watchers.ts';
import { onSocketMessage } from '../../functions/instance/socket-messages.ts';
import { LocalWatchers } from '../../infra/local/sockets.ts';
import { range } from '../../shared/core/lists.ts';
import { startDatabase } from '../support/dynalite.ts';
import { startInstance } from '../support/instance.ts';

let store;
beforeAll(async () => {
  store = await startDatabase();
});
afterAll(() => store.stop());

function onLaptop() {
  const watchers = new LocalWatchers();
  const open = (socket, inbox) => watchers.open(socket, (text) => inbox.push(JSON.parse(text)) > 0);
  return { watchers, processes: 1, open, close: (socket) => watchers.close(socket) };
}

/** Several processes share the lists in the table, and nobody is told when a socket closes. */
function onAws(now) {
  const inboxes = new Map();
  async function send({ input: { ConnectionId, Data } }) {
    if (!inboxes.has(ConnectionId)) throw Object.assign(new Error(), { $metadata: { httpStatusCode: 410 } });
    inboxes.get(ConnectionId).push(JSON.parse(Data));
  }
  const watchers = new GatewayWatchers(store.connect(), { send }, now);
  return {
    watchers,
    processes: 4,
    open: (...socket) => inboxes.set(...socket),
    close: (socket) => inboxes.delete(socket),
  };
}

describe.each([
  ['on a laptop', onLaptop],
  ['on AWS', onAws],
])('%s', (_where, host) => {
  async function hall() {
    let time = 1_800_000_000_000;
    const now = () => time;
    const { watchers, processes, open, close } = host(now);
    const apps = range(processes).map(() => startInstance(store.connect(), { watchers, now, sleep: async () => {} }));
    const [app] = apps;
    const room = await app.open('jeopardy', { options: { playAlongSeconds: 10, roundSeconds: 0 } });
    room.tokens.fan = (await app.act(room, null, 'audience', { name: 'Fan' })).json.token;
    const inboxes = new Map();
    async function watch(socket, who) {
      if (!inboxes.has(socket)) open(socket, inboxes.set(socket, []).get(socket));
      time += 1000;
      const message = JSON.stringify({ type: 'watch', code: room.code, token: room.tokens[who] });
      await onSocketMessage(apps[inboxes.size % processes].services, socket, message);
      return inboxes.get(socket).at(-1).problem?.code ?? 'view';
    }
    /** Gives the sockets that were sent the move's view. */
    async function move() {
      const { version } = (await app.act(room, 'host', 'start')).json;
      await app.services.pusher.audience.finish();
      return [...inboxes].flatMap(([socket, inbox]) => (inbox.at(-1).view?.version === version ? socket : []));
    }
    /** Lists onlookers at once, which is quicker than having each ask. */
    async function seat(sockets) {
      const { entry } = await app.load(room);
      for (const socket of sockets) open(socket, inboxes.set(socket, []).get(socket));
      await Promise.all(sockets.map((connection) => watchers.add(entry.id, { connection, tokenHash: null })));
      return sockets;
    }
    return { watch, seat, move, close, inboxes };
  }

  it('fifty sockets watch with no token, however they race, and keep out nobody who has one', async () => {
    const { watch, seat, move, close } = await hall();
    const [first] = await seat(range(47).map((n) => `early ${n}`));
    const raced = await Promise.all(range(8).map((n) => watch(`racer ${n}`)));
    const admitted = raced.filter((reply) => reply === 'view').length;
    expect(admitted).toBeLessThanOrEqual(3);
    for (const n of range(3 - admitted)) expect(await watch(`slow ${n}`)).toBe('view');
    expect([await watch('late'), await watch(first)]).toEqual(['room_full', 'view']);
    expect([await watch('screen', 'host'), await watch('phone', 'p1')]).toEqual(['view', 'view']);

    close(first);
    expect(await move()).toHaveLength(49 + 2);
    expect([await watch('late'), await watch('later')]).toEqual(['view', 'room_full']);
  });

  it.each(['p1', 'fan'])("only the four newest sockets with %s's token are pushed to", async (who) => {
    const { watch, move, inboxes } = await hall();
    for (const socket of 'gfedcba') expect(await watch(socket, who)).toBe('view');
    expect(await move()).toEqual([...'dcba']);
    expect(inboxes.get('g').at(-1).problem.code).toBe('room_full');
  });

  it('the host has as many as it opens', async () => {
    const { watch, move } = await hall();
    for (const socket of 'abcdefg') await watch(socket, 'host');
    expect(await move()).toHaveLength(7);
  });
});
