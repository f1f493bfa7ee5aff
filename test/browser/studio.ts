import type { Browser } from 'playwright-core';
import { afterAll, afterEach, test as base } from 'vitest';
import type { LocalOptions } from '../../infra/local/server.ts';
import type { Pass } from '../../web/room/connection/passes.ts';
import { launchBrowser } from '../support/browser.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { type Device, holdPass, openCalmDevice, type PHONE } from './support.ts';

let launched: Promise<Browser> | undefined;

/** One browser serves all the files that a worker runs. */
export function sharedBrowser(): Promise<Browser> {
  launched ??= launchBrowser();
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

/** Gives a test file a server of its own, and devices to visit it with. */
export async function openStudio(options: Partial<LocalOptions> = {}): Promise<Studio> {
  const [server, browser] = await Promise.all([startServer(options), sharedBrowser()]);
  // A page left open would go on drawing and polling through the later tests.
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => server.stop());

  const open: Studio['open'] = (viewport) => openCalmDevice(browser, server.url, viewport);
  const openRoom: Studio['openRoom'] = async (viewport, code, pass) => {
    const device = await open(viewport);
    await holdPass(device.page, code, pass);
    await device.page.goto(`/room#${code}`);
    return device;
  };
  return { server, open, openRoom };
}
