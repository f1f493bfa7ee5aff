import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { EmbeddedStore } from '../../infra/local/dynalite/embedded-store.ts';
import { connectTo } from '../../infra/local/table.ts';
import { standIn } from './stand-in.ts';

/**
 * Takes dynalite's place with an empty account in moto. Requests go on one at a time, because moto checks a write's
 * condition and then writes without a lock.
 */
export async function startEmbeddedStore(): Promise<EmbeddedStore> {
  const moto = standIn('REHEARSAL_MOTO');
  const account = String(randomInt(10 ** 11, 10 ** 12));
  let queue: Promise<unknown> = Promise.resolve();
  const server = createServer((request, reply) => {
    const relay = async (): Promise<void> => {
      const headers = { ...request.headers, 'x-moto-account-id': account };
      const sent = forward(moto, { method: request.method, headers, agent: false }).end(await buffer(request));
      const [answer] = await once(sent, 'response');
      reply.writeHead(answer.statusCode, answer.headers).end(await buffer(answer));
    };
    queue = queue.then(relay).catch((error) => reply.destroy(error));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    endpoint,
    connect: () => connectTo(endpoint),
    stop: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
