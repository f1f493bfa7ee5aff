import type { Browser, Locator, Page } from 'playwright-core';
import type { Client, GameChoice } from '../../shared/api/client.ts';
import type { Random } from '../../shared/core/random.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import type { Pass } from '../../web/room/connection/passes.ts';

export const BIG_SCREEN = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 640 };

export interface Device {
  page: Page;
  /** Uncaught errors and breaches of the content security policy. */
  faults: string[];
}

/** A page with storage of its own, as another device would have. */
export async function openDevice(browser: Browser, url: string, viewport: typeof PHONE): Promise<Device> {
  const context = await browser.newContext({ baseURL: url, viewport });
  return watchFaults(await context.newPage());
}

export function watchFaults(page: Page): Device {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return { page, faults };
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Calls the API with a teacher's key or a pupil's pass, to set a scene or to see what came of one. */
export function apiAs(client: Client, token: string) {
  return {
    get: (path: string) => client.json<never>({ path, token }),
    post: (path: string, json?: unknown) => client.json<never>({ method: 'POST', path, token, json }),
  };
}

/** Follows a teacher's link, or the owner's, and waits for their home page. */
export async function signIn(page: Page, key: string): Promise<void> {
  await page.goto(`/sign-in#${key}`);
  await page.getByText('Signed in as').waitFor();
}

/** Goes from the landing page to a lobby for phones, and gives the code. `rules` adds what set-up does not offer. */
export async function openLobby(page: Page, title: string, rules: Partial<GameChoice>): Promise<string> {
  await page.route('**/api/v1/rooms', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), ...rules } }),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Start Game' }).click();
  await button(page, new RegExp(`^${title}`)).click();
  await page.getByRole('radio', { name: 'Phones', exact: true }).check();
  await button(page, 'Open the lobby').click();
  await page.waitForURL(/\/room#\w+/);
  return new URL(page.url()).hash.slice(1);
}

export async function joinRoom(page: Page, code: string, name: string): Promise<void> {
  await page.goto(`/join#${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await page.getByRole('heading', { name: 'You’re in!' }).waitFor();
}

export function blockSocket(page: Page): Promise<void> {
  return page.routeWebSocket(/./, (socket) => socket.close());
}

/** Holds the page's time at `afterMs` from now. Its timers still run, as they would not under Playwright's clock. */
export function stopClock(page: Page, afterMs = 0): Promise<void> {
  return page.evaluate((ms) => {
    const stoppedAt = performance.now() + ms;
    performance.now = () => stoppedAt;
  }, afterMs);
}

/** Presses Enter anew. Straight after another Enter it would be the second half of a double press, and be ignored. */
export async function pressEnter(page: Page): Promise<void> {
  await page.keyboard.press('Shift');
  await page.keyboard.press('Enter');
}

/** Which ways the page scrolls. */
export function overflow(page: Page): Promise<{ sideways: boolean; down: boolean }> {
  return page.evaluate(() => ({
    sideways: document.documentElement.scrollWidth > innerWidth,
    down: document.documentElement.scrollHeight > innerHeight,
  }));
}

/** Starts watching for an element. The function it gives tells when that first appeared, by this machine's clock. */
export async function watchFor(page: Page, selector: string): Promise<() => Promise<number>> {
  const watch = await page.evaluateHandle((wanted) => {
    const appeared = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(wanted) && resolve(Date.now()));
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { appeared };
  }, selector);
  return () => watch.evaluate(({ appeared }) => appeared);
}

export interface LoadedDice {
  random: Random;
  /** Makes the next draw among `count` things come out as `index`. */
  load(index: number, count: number): void;
}

/** A seeded source of chance for the server, whose next draw a test can dictate. */
export function loadedDice(seed: number): LoadedDice {
  const loaded: number[] = [];
  let state = seed;
  return {
    random(): number {
      state = (state * 48_271) % 2_147_483_647;
      return loaded.shift() ?? state / 2_147_483_647;
    },
    load: (index, count) => void loaded.push((index + 0.5) / count),
  };
}

/** Enough questions for two boards, each of which `answerTo` can answer. */
export function sumsPack(): Omit<Pack, 'format'> {
  const questions = Array.from({ length: 60 }, (_, index) => ({
    category: `Sums ${(index % 12) + 1}`,
    text: `What is ${index + 1} plus 100?`,
    answer: String(index + 101),
  }));
  return { title: 'Sums', questions };
}

export function answerTo(question: string): string {
  return String(Number(/\d+/.exec(question)?.[0]) + 100);
}

/** Gives the device a room's tokens, as if it had opened or joined the room. */
export async function holdPass(page: Page, code: string, pass: Pass): Promise<void> {
  const entry = [`primetime.room.${code}`, JSON.stringify([pass])];
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), entry);
}
