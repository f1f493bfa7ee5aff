import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from '../../functions/http/app.ts';
import { createServices } from '../../functions/instance/services.ts';
import { onSocketMessage } from '../../functions/instance/socket-messages.ts';
import type { Platform, Settings } from '../../functions/runtime/runtime.ts';
import { Database } from '../../functions/store/table/database.ts';
import { hashSecret } from '../../functions/store/table/secrets.ts';
import { sweepUploads } from '../../functions/teaching/sweep-uploads.ts';
import { tidySchool } from '../../functions/teaching/tidy.ts';
import { DAY_MS } from '../../shared/core/days.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/terminal/laptop.ts';
import { localUrl, networkUrl } from './addresses.ts';
import { repeat, sweepExpired } from './chores.ts';
import { keptOwnerKey, openDataFolder } from './data-folder.ts';
import type { EmbeddedStore } from './dynalite/embedded-store.ts';
import { ALL_HANDLERS } from './handlers.ts';
import { JOBS } from './jobs/table.ts';
import { Worker } from './jobs/worker.ts';
import { createListener } from './listener.ts';
import { LocalMedia } from './media.ts';
import { createSite } from './site.ts';
import { LocalWatchers, SOCKET_PATH, serveSockets } from './sockets.ts';
import { connectTo, ensureTable, TABLE_NAME } from './table.ts';

export interface LocalOptions extends Pick<Platform, 'log' | 'now' | 'random' | 'sleep'> {
  port: number;
  /** Every interface, when left out. */
  host?: string | undefined;
  data: string;
  /** The folder of the built site. */
  site: string;
  /** The built program that does imports, exports and reports. Without it, they hold up this process's games. */
  worker?: string | undefined;
  /** An endpoint to use in place of the embedded store. */
  dynamodb?: string | undefined;
  ownerKey?: string | undefined;
  rooms?: Settings['rooms'];
  /** Nothing else runs in this process, so its global `Request` and `Response` may be swapped for quicker ones. */
  ownsProcess?: boolean;
}

export interface LocalServer {
  url: string;
  networkUrl: string | undefined;
  ownerKey: string;
  stop(): Promise<void>;
}

type Cleanup = () => unknown;

const SWEEP = { firstMs: 10_000, everyMs: 24 * 60 * 60 * 1000 };
const REFRESH = { firstMs: 250, everyMs: 250 };
/** Longer than clients keep an idle connection. If the server closed it first, a request on its way could be lost. */
const KEEP_ALIVE_MS = 65_000;

async function listen(server: Server, { port, host }: LocalOptions): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === 'EADDRINUSE'
        ? words.portInUse({ port })
        : words.cannotListen({ url: localUrl(host, port), code: String(error.code) }),
    );
  });
  return (server.address() as AddressInfo).port;
}

async function openStore(
  { dynamodb, data, log }: LocalOptions,
  cleanups: Cleanup[],
): Promise<Omit<EmbeddedStore, 'stop'>> {
  if (dynamodb) return { endpoint: dynamodb, connect: () => connectTo(dynamodb) };
  const store = await openDataFolder(data, ({ message }) => {
    log({ level: 'error', task: 'store', error: words.cannotWriteFolder({ folder: data, reason: message }) });
  });
  cleanups.push(store.stop);
  return store;
}

async function start(options: LocalOptions, cleanups: Cleanup[]): Promise<Omit<LocalServer, 'stop'>> {
  const { log, now = Date.now, random, sleep, rooms = 'anyone' } = options;
  const report = (task: string) => (error: Error) => log({ level: 'error', task, error: error.name });

  const { endpoint, connect } = await openStore(options, cleanups);
  const client = connect();
  cleanups.push(() => client.destroy());
  await ensureTable(client).catch((error: NodeJS.ErrnoException) => {
    throw new Error(words.cannotUseTable({ endpoint, reason: error.message || String(error.code) }));
  });
  const ownerKey = options.ownerKey ?? (await keptOwnerKey(options.data));

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const port = await listen(server, options);
  cleanups.push(() => {
    server.close().closeAllConnections();
    return once(server, 'close');
  });

  // Nothing is awaited from here on, so no request arrives before its handler.
  const siteUrl = networkUrl(options.host, port);
  const watchers = new LocalWatchers();
  const media = new LocalMedia(options.data, ownerKey, now);
  const worker = options.worker === undefined ? undefined : new Worker(options.worker, JOBS);
  cleanups.push(() => worker?.close());
  const services = createServices({
    database: new Database(client, TABLE_NAME),
    watchers,
    media,
    runJob: worker?.run,
    settings: { ownerKeyHash: hashSecret(ownerKey), rooms, socketUrl: SOCKET_PATH, siteUrl },
    log,
    now,
    ...(random && { random }),
    ...(sleep && { sleep }),
  });
  cleanups.push(() => services.pusher.audience.finish());
  const site = media.routes().route('/', createSite(options.site));
  server.on('request', createListener(createApp(services, ALL_HANDLERS), site, options.ownsProcess));
  const onMessage = (connection: string, text: string): Promise<void> => onSocketMessage(services, connection, text);
  cleanups.push(serveSockets(server, { watchers, onMessage, onError: report('socket') }));
  async function sweep(signal: AbortSignal): Promise<void> {
    // A laptop may have been off for weeks, so expired rooms' marks are filed before the rooms are removed.
    await tidySchool(services, signal).catch(async (error) => {
      // If the tidy keeps failing, expired rooms are still removed, a month late.
      await sweepExpired(client, now() - LIMITS.roomDays * DAY_MS, signal);
      throw error;
    });
    await sweepExpired(client, now(), signal);
    const deleted = await sweepUploads(services, media, signal);
    if (deleted.length > 0) log({ task: 'sweep', deleted });
  }
  cleanups.push(repeat({ ...SWEEP, run: sweep, onError: report('sweep') }));
  if (options.dynamodb) {
    // Another server on the same table may change a room and cannot tell this one, so watched rooms are polled.
    const run = (): Promise<unknown> => Promise.all(watchers.watchedRooms().map((id) => services.pusher.refresh(id)));
    cleanups.push(repeat({ ...REFRESH, run, onError: report('refresh') }));
  }
  return { url: localUrl(options.host, port), networkUrl: siteUrl, ownerKey };
}

/** The whole product in one process: site, API and socket on one port. */
export async function startLocalServer(options: LocalOptions): Promise<LocalServer> {
  const cleanups: Cleanup[] = [];
  const stop = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };
  try {
    return { ...(await start(options, cleanups)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
