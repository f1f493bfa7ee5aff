import { ApiGatewayManagementApiClient } from '@aws-sdk/client-apigatewaymanagementapi';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GatewayWatchers, sendsAtOnce } from '../../../functions/aws/gateway-watchers.ts';
import { startDatabase, type TestDatabase } from '../../support/dynalite.ts';
import { type ConnectionsApi, startConnectionsApi } from './connections-api.ts';

const HOUR = 3_600_000;
let now = 0;
let database: TestDatabase;
let connections: ConnectionsApi;
let watchers: GatewayWatchers;

beforeAll(async () => {
  [database, connections] = await Promise.all([startDatabase(), startConnectionsApi()]);
  const gateway = new ApiGatewayManagementApiClient({ endpoint: `${connections.origin}/live`, maxAttempts: 1 });
  watchers = new GatewayWatchers(database.connect(), gateway, () => now);
});
afterAll(() => Promise.all([database.stop(), connections.stop()]));

it('keeps only the latest watch of a connection', async () => {
  await watchers.add('first', { connection: 'a=', tokenHash: null });
  await watchers.add('first', { connection: 'a=', tokenHash: 'seat' });
  expect(await watchers.list('first')).toEqual([{ connection: 'a=', tokenHash: 'seat' }]);

  await watchers.add('second', { connection: 'a=', tokenHash: null });
  expect(await watchers.list('first')).toEqual([]);
  expect(await watchers.list('second')).toEqual([{ connection: 'a=', tokenHash: null }]);
});

it('ignores a watch after three hours, though the table still holds it', async () => {
  await watchers.add('old', { connection: 'b=', tokenHash: null });
  now += 2 * HOUR;
  expect(await watchers.list('old')).toHaveLength(1);
  now += HOUR;
  expect(await watchers.list('old')).toEqual([]);
});

it('tells a connection that has gone from one that is only throttled', async () => {
  connections.inboxes.set('open=', []);
  connections.throttled.add('busy=');
  expect(await watchers.send('open=', 'Zoë')).toBe(true);
  expect(connections.inboxes.get('open=')).toEqual(['Zoë']);
  expect(await watchers.send('gone=', 'hello')).toBe(false);
  await expect(watchers.send('busy=', 'hello')).rejects.toMatchObject({ name: 'LimitExceededException' });
});

describe('a push to 41 sockets', () => {
  const SOCKETS = Array.from({ length: 41 }, (_, place) => `socket${place}=`);

  async function startCold() {
    const api = await startConnectionsApi();
    onTestFinished(api.stop);
    for (const socket of SOCKETS) api.inboxes.set(socket, []);
    const gateway = new ApiGatewayManagementApiClient({ endpoint: `${api.origin}/live`, maxAttempts: 1 });
    const cold = new GatewayWatchers(database.connect(), gateway, () => now);
    const push = () => Promise.allSettled(SOCKETS.map((socket) => cold.send(socket, 'view')));
    return { api, gateway, cold, push };
  }

  it('opens no more than eight connections, and reaches every socket', async () => {
    const { api, push } = await startCold();
    await push();
    expect([...api.inboxes.values()]).toEqual(SOCKETS.map(() => ['view']));
    expect(api.opened()).toBeLessThanOrEqual(8);
  });

  it('finds its connections open after warming, which no socket hears of', async () => {
    const { api, cold, push } = await startCold();
    api.delay = () => vi.waitUntil(() => api.opened() >= 8, 30_000);
    await cold.connect();
    expect([api.opened(), [...api.inboxes.values()].flat()]).toEqual([8, []]);
    await push();
    expect(api.opened()).toBe(8);
  });

  it('waits outside the SDK, whose timeouts would count the wait, and gives up behind a gateway that hangs', async () => {
    const { api, gateway, push } = await startCold();
    const handedOver = vi.spyOn(gateway, 'send');
    api.delay = async () => {
      now += 6000;
    };
    const outcomes = (await push()).map(({ status }) => status);
    expect(handedOver).toHaveBeenCalledTimes(8);
    expect(outcomes).toEqual([...Array(8).fill('fulfilled'), ...Array(33).fill('rejected')]);
  });

  it("sends more at once with more memory, but never more than the SDK's 50 sockets", () => {
    expect([512, 1024, 1769, 10_240].map((memory) => sendsAtOnce(memory))).toEqual([8, 16, 28, 28]);
  });
});
