/// <reference path="./dynalite.d.ts" />
import { EventEmitter, once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import stores from 'dynalite/db/index.js';
import { directClient, type StoreReply, type StoreRequest } from './client.ts';
import { guardWrites, tuneReads } from './disk.ts';
import { rememberParses } from './parsers.ts';

export interface EmbeddedStore {
  endpoint: string;
  /** A client for this process, quicker than one that goes to `endpoint`. */
  connect(): DynamoDBClient;
  stop(): Promise<void>;
}

export type OnDiskFailure = (error: Error) => void;

/** dynalite wants these headers to be there, and checks no signature. */
const UNSIGNED = {
  authorization: 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=none',
  'x-amz-date': '20000101T000000Z',
};

/** Calls dynalite's HTTP handler with just those parts of a request and a response that it uses. */
function handOver(server: Server, { headers, body }: StoreRequest): Promise<StoreReply> {
  return new Promise((resolve) => {
    const request = Object.assign(new EventEmitter(), {
      method: 'POST',
      url: '/',
      headers: { ...headers, ...UNSIGNED },
    });
    const response = {
      statusCode: 200,
      setHeader(): void {},
      end(text = ''): void {
        resolve({ statusCode: response.statusCode, text });
      },
    };
    server.emit('request', request, response);
    request.emit('data', typeof body === 'string' ? body : Buffer.from(body.buffer, body.byteOffset, body.length));
    request.emit('end');
  });
}

/** dynalite does not expose its LevelDB, so the function that makes it is wrapped while dynalite starts. */
function dynaliteOnDisk(path: string, onFailure: OnDiskFailure): Server {
  rememberParses();
  const { create } = stores;
  stores.create = (options) => {
    const store = create(options);
    tuneReads(store.db);
    guardWrites(store.db, path, onFailure);
    return store;
  };
  try {
    return dynalite({ path, createTableMs: 0 });
  } finally {
    stores.create = create;
  }
}

/** dynalite, kept in `path` or else in memory. It has no login, so it listens on loopback only. */
export async function startEmbeddedStore(path?: string, onFailure: OnDiskFailure = () => {}): Promise<EmbeddedStore> {
  const server = path ? dynaliteOnDisk(path, onFailure) : dynalite({ createTableMs: 0 });
  // Closing an idle connection would race with the SDK's next use of it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const underWay = new Set<Promise<StoreReply>>();
  let stopped = false;
  async function answer(request: StoreRequest): Promise<StoreReply> {
    if (stopped) throw new Error('The store has stopped.');
    const reply = handOver(server, request);
    underWay.add(reply);
    return reply.finally(() => underWay.delete(reply));
  }
  return {
    endpoint,
    connect: () => directClient(answer),
    async stop(): Promise<void> {
      stopped = true;
      // Closing the store during a call would crash the process.
      await Promise.allSettled(underWay);
      await new Promise((done) => {
        server.close(done);
        server.closeAllConnections();
      });
    },
  };
}
