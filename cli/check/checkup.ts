import type { Config } from '../../shared/api/schemas/replies.ts';
import { type Say, SiteClient } from '../remote.ts';
import { checkCors, checkFunctions, checkOwnerKey, readConfig } from './api.ts';
import { type Fault, faultIn } from './fault.ts';
import { byPolling, bySocket, type Follow, openRoom, playGame } from './game.ts';
import { checkDeepLinks, checkHeaders, checkHome, checkSocketAllowed, type Page, reach } from './pages.ts';
import { Probe } from './socket.ts';

export interface CheckOptions {
  origin: string;
  ownerKey?: string | undefined;
  say: Say;
  /** How long a socket may be silent. The default allows for a cold start. */
  waitMs?: number;
  /** How many times a request is sent to a busy site. */
  attempts?: number;
}

class Checkup {
  failures = 0;
  readonly #options: CheckOptions;
  readonly #client: SiteClient;
  /** What the step in hand has found that is no reason to fail. */
  readonly #notes = new Set<Fault>();

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#client = new SiteClient(options.origin, options.attempts ?? 3);
  }

  /** Goes on after a failure wherever the next check can still tell something. */
  async run(): Promise<void> {
    const { origin } = this.#options;
    const home = await this.#step('The address answers', () => reach(origin));
    if (!home) return;
    if (await this.#step('The home page and its files', () => checkHome(origin, home.value))) {
      await this.#step('Security and cache headers', () => checkHeaders(home.value));
      await this.#step('Deep links', () => checkDeepLinks(origin));
    }
    const config = await this.#step('The API', () => readConfig(this.#client));
    if (!config) return;
    await this.#step('Every function', () => checkFunctions(this.#client));
    await this.#step('Calls from other sites', () => checkCors(this.#client));
    await this.#playBothWays(home.value, config.value);
  }

  async #playBothWays(home: Page, { rooms, socketUrl }: Config): Promise<void> {
    const { origin, waitMs = 15_000 } = this.#options;
    const ownerKey = rooms === 'owner' ? this.#options.ownerKey : undefined;
    const mayPlay =
      rooms !== 'owner' || (await this.#step('The owner key', () => checkOwnerKey(this.#client, ownerKey)));
    const polling = byPolling(this.#client, (fault) => this.#notes.add(fault));
    if (mayPlay) await this.#play('A game by polling', polling, ownerKey);
    let probe: Probe | undefined;
    const connected = await this.#step('The socket', async () => {
      const url = new URL(new URL(socketUrl, origin).href.replace(/^http/, 'ws'));
      checkSocketAllowed(origin, home, url);
      probe = new Probe(url, waitMs);
      probe.send({ type: 'ping' });
      await probe.expect('a pong', ({ type }) => type === 'pong');
      return probe;
    });
    if (mayPlay && connected) await this.#play('A game by socket', bySocket(connected.value), ownerKey);
    probe?.close();
  }

  async #play(name: string, follow: Follow, ownerKey: string | undefined): Promise<void> {
    const client = this.#client;
    const opening = openRoom(client, ownerKey);
    await this.#step(name, async () => playGame(client, await opening, follow));
    const room = await opening.catch(() => undefined);
    if (!room) return;
    const path = `/rooms/${encodeURIComponent(room.code)}`;
    await this.#step(`Deleting its room, ${room.code}`, () =>
      client.json({ method: 'DELETE', path, token: room.hostToken }),
    );
  }

  async #step<Value>(name: string, check: () => Value): Promise<{ value: Awaited<Value> } | undefined> {
    const { say } = this.#options;
    try {
      const value = await check();
      say(`ok    ${name}`);
      return { value };
    } catch (error) {
      const { message, advice } = faultIn(error);
      this.failures++;
      for (const line of [`FAIL  ${name}`, `      ${message}`, `      ${advice}`]) say(line);
      return undefined;
    } finally {
      for (const { message, advice } of this.#notes)
        for (const line of [`note  ${message}`, `      ${advice}`]) say(line);
      this.#notes.clear();
    }
  }
}

/** Says how each check went, and gives the number that failed. */
export async function checkSite(options: CheckOptions): Promise<number> {
  const checkup = new Checkup(options);
  await checkup.run();
  return checkup.failures;
}
