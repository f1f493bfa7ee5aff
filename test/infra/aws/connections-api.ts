import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const MESSAGE_BYTES = 128 * 1024;

export interface ConnectionsApi {
  origin: string;
  /** What each open connection has been sent. Any other connection has gone. */
  inboxes: Map<string, string[]>;
  /** Connections whose posts are throttled. */
  throttled: Set<string>;
  /** How many TCP connections it has accepted. */
  opened(): number;
  /** Awaited before each post is answered. */
  delay?: () => Promise<unknown>;
  stop(): Promise<void>;
}

/** A loopback stand-in for `POST /live/@connections/{id}`. */
export async function startConnectionsApi(): Promise<ConnectionsApi> {
  const inboxes = new Map<string, string[]>();
  const throttled = new Set<string>();
  const server = createServer({ keepAliveTimeout: 0 }, async (request, reply) => {
    const fail = (status: number, type: string): unknown =>
      reply.writeHead(status, { 'x-amzn-errortype': type }).end('{}');
    const body = await text(request);
    await api.delay?.();
    const connection = /^\/live\/@connections\/(.+)$/.exec(decodeURIComponent(request.url ?? ''))?.[1];
    if (request.method !== 'POST' || !connection) return fail(403, 'ForbiddenException');
    if (Buffer.byteLength(body) > MESSAGE_BYTES) return fail(413, 'PayloadTooLargeException');
    if (throttled.has(connection)) return fail(429, 'LimitExceededException');
    const inbox = inboxes.get(connection);
    if (!inbox) return fail(410, 'GoneException');
    inbox.push(body);
    return reply.end();
  }).listen(0, '127.0.0.1');
  let opened = 0;
  server.on('connection', () => opened++);
  await once(server, 'listening');
  const api: ConnectionsApi = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    inboxes,
    throttled,
    opened: () => opened,
    stop: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return api;
}
