import type { Browser, BrowserContext, Page } from 'playwright-core';
import { type Device, type PHONE, watchFaults } from './support.ts';

/** The server has no such file, so the page at this address runs nothing. */
const NOTHING = '/nothing.txt';
const HARMLESS = ['constructor', 'browser', 'pages', 'newPage', 'clearCookies', 'isClosed'];

interface Profile {
  context: BrowserContext;
  /** A page that stays open between tests, so that the context's process does too. */
  keeper?: Page;
}

async function wipeStorage(): Promise<void> {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
  for (const name of await caches.keys()) await caches.delete(name);
  for (const worker of await navigator.serviceWorker.getRegistrations()) await worker.unregister();
}

/** Calls `notice` when anyone reads one of these members. */
function watch(target: object, names: string[], notice: () => void): void {
  for (const name of names) {
    const value = target[name];
    Object.defineProperty(target, name, {
      get() {
        notice();
        return value;
      },
    });
  }
}

/** Whatever of a context's may leave a mark on its later pages: its clock, network, permissions, scripts and so on. */
function lastingMembers(context: BrowserContext): string[] {
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(context));
  return ['clock', ...methods.filter((name) => !name.startsWith('_') && !HARMLESS.includes(name))];
}

/**
 * Devices for one address. A new context must start a process, and fetch and compile the whole site, which costs more
 * than most tests do. So each device is a new page, in a context that an earlier test may have used and that has been
 * wiped since. Two devices never share a context at one time, and one that a test has altered is closed instead.
 */
export class DevicePool {
  readonly url: string;
  readonly #browser: Browser;
  readonly #idle = new Set<Profile>();
  /** Those in use that will be fit to use again. */
  readonly #lent = new Set<Profile>();

  constructor(browser: Browser, url: string) {
    this.#browser = browser;
    this.url = url;
  }

  /** The device asks for reduced motion, so that no click waits for an animation. */
  async open(viewport: typeof PHONE): Promise<Device> {
    const [idle] = this.#idle;
    this.#idle.delete(idle);
    const profile = idle ?? (await this.#newProfile(viewport));
    const page = await profile.context.newPage();
    await page.setViewportSize(viewport);
    this.#lent.add(profile);
    watch(page, ['clock'], () => this.#forget(profile));
    return watchFaults(page);
  }

  /** Ends every device of the browser's, since a page left open would go on drawing and polling. */
  async closeDevices({ reuse }: { reuse: boolean }): Promise<void> {
    const returned = reuse ? [...this.#lent] : [];
    this.#lent.clear();
    const kept = [...this.#idle, ...returned].map(({ context }) => context);
    const others = this.#browser.contexts().filter((context) => !kept.includes(context));
    await Promise.all([...others.map((context) => context.close()), ...returned.map((one) => this.#takeBack(one))]);
  }

  async #newProfile(viewport: typeof PHONE): Promise<Profile> {
    const context = await this.#browser.newContext({ baseURL: this.url, viewport, reducedMotion: 'reduce' });
    const profile = { context };
    watch(context, lastingMembers(context), () => this.#forget(profile));
    return profile;
  }

  #forget(profile: Profile): void {
    this.#lent.delete(profile);
    this.#idle.delete(profile);
  }

  async #takeBack(profile: Profile): Promise<void> {
    const { context } = profile;
    if (!profile.keeper) {
      profile.keeper = await context.newPage();
      await profile.keeper.goto(NOTHING);
    }
    await Promise.all(context.pages().map((page) => page === profile.keeper || page.close()));
    await Promise.all([profile.keeper.evaluate(wipeStorage), context.clearCookies()]);
    this.#idle.add(profile);
  }
}
