/// <reference path="./dynalite.d.ts" />
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import stores from 'dynalite/db/index.js';
import { directLine } from './direct-client.ts';
import { guardWrites } from './disk-guard.ts';
import { rememberParses } from './store-parses.ts';
import { tuneReads } from './store-reads.ts';

export interface EmbeddedStore {
  endpoint: string;
  /** A client for this process, quicker than one that goes to `endpoint`. */
  connect(): DynamoDBClient;
  stop(): Promise<void>;
}

export type OnDiskFailure = (error: Error) => void;

/** dynalite does not hand out its LevelDB, so that is caught as it is made. */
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
  const line = directLine(server, endpoint);
  return {
    endpoint,
    connect: line.connect,
    async stop(): Promise<void> {
      await line.close();
      await new Promise((done) => {
        server.close(done);
        server.closeAllConnections();
      });
    },
  };
}
