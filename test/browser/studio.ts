import type { Browser } from 'playwright-core';
import { afterAll, afterEach, test as base } from 'vitest';
import type { LocalOptions } from '../../infra/local/server.ts';
import type { Pass } from '../../web/room/connection/passes.ts';
import { launchBrowser } from '../support/browser.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { DevicePool } from './device-pool.ts';
import { type Device, holdPass, type PHONE } from './support.ts';

/** A context's pages share one process, which keeps the scripts that it has compiled. */
const ONE_PROCESS_EACH = ['--process-per-site', '--renderer-process-limit=1'];

let launched: Promise<Browser> | undefined;
let latestPool: DevicePool | undefined;

/** One browser serves all the files that a worker runs. */
export function sharedBrowser(): Promise<Browser> {
  launched ??= launchBrowser(ONE_PROCESS_EACH);
  return launched;
}

/** Vitest's `test`, which also closes the shared browser when the worker ends. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
export const test = base.extend('browser', { scope: 'worker', auto: true }, async ({}, { onCleanup }) => {
  const browser = await sharedBrowser();
  onCleanup(() => browser.close());
  return browser;
});

export interface Studio {
  server: TestServer;
  /** A new device, which asks for reduced motion and is closed after the test. */
  open(viewport: typeof PHONE): Promise<Device>;
  /** One that is in a room already, which is quicker than set-up and joining. */
  openRoom(viewport: typeof PHONE, code: string, pass: Pass): Promise<Device>;
}

/** A browser's caches go by address, so a server takes the port of the one before it if that is still free. */
function startOnLatestPort(options: Partial<LocalOptions>): Promise<TestServer> {
  if (!latestPool) return startServer(options);
  return startServer({ port: Number(new URL(latestPool.url).port), ...options }).catch(() => startServer(options));
}

/** Gives a test file a server of its own, and devices to visit it with. */
export async function openStudio(options: Partial<LocalOptions> = {}): Promise<Studio> {
  const [server, browser] = await Promise.all([startOnLatestPort(options), sharedBrowser()]);
  const pool = latestPool?.url === server.url ? latestPool : new DevicePool(browser, server.url);
  latestPool = pool;
  // A test that failed may have left a process hung.
  afterEach(({ task }) => pool.closeDevices({ reuse: task.result?.state !== 'fail' }));
  afterAll(() => server.stop());

  const open: Studio['open'] = (viewport) => pool.open(viewport);
  const openRoom: Studio['openRoom'] = async (viewport, code, pass) => {
    const device = await open(viewport);
    await holdPass(device.page, code, pass);
    await device.page.goto(`/room#${code}`);
    return device;
  };
  return { server, open, openRoom };
}
