import { parseArgs } from 'node:util';
import type { Config } from '../../shared/api/schemas/replies.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import { originOf, ownerKeyIn, print, type Say, SiteClient } from '../remote.ts';
import { type Fault, faultIn } from './fault.ts';
import { byPolling, bySocket, type Follow, openRoom, playGame } from './game.ts';
import {
  checkCors,
  checkDeepLinks,
  checkFunctions,
  checkHeaders,
  checkHome,
  checkOwnerKey,
  checkSocketAllowed,
  type Page,
  reach,
  readConfig,
} from './pages.ts';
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
  /** Faults that the current step has found, which are reported but do not fail it. */
  readonly #notes = new Set<Fault>();

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#client = new SiteClient(options.origin, options.attempts ?? 3);
  }

  /** Goes on after a failure wherever the next check can still tell something. */
  async run(): Promise<void> {
    const { origin } = this.#options;
    const home = await this.#step(words.stepAddress(), () => reach(origin));
    if (!home) return;
    if (await this.#step(words.stepHome(), () => checkHome(origin, home.value))) {
      await this.#step(words.stepHeaders(), () => checkHeaders(home.value));
      await this.#step(words.stepDeepLinks(), () => checkDeepLinks(origin));
    }
    const config = await this.#step(words.stepApi(), () => readConfig(this.#client));
    if (!config) return;
    await this.#step(words.stepFunctions(), () => checkFunctions(this.#client));
    await this.#step(words.stepCors(), () => checkCors(this.#client));
    await this.#playBothWays(home.value, config.value);
  }

  async #playBothWays(home: Page, { rooms, socketUrl }: Config): Promise<void> {
    const { origin, waitMs = 15_000 } = this.#options;
    const ownerKey = rooms === 'owner' ? this.#options.ownerKey : undefined;
    const mayPlay =
      rooms !== 'owner' || (await this.#step(words.stepOwnerKey(), () => checkOwnerKey(this.#client, ownerKey)));
    const polling = byPolling(this.#client, (fault) => this.#notes.add(fault));
    if (mayPlay) await this.#play(words.stepPolling(), polling, ownerKey);
    let probe: Probe | undefined;
    const connected = await this.#step(words.stepSocket(), async () => {
      const url = new URL(new URL(socketUrl, origin).href.replace(/^http/, 'ws'));
      checkSocketAllowed(origin, home, url);
      probe = new Probe(url, waitMs);
      probe.send({ type: 'ping' });
      await probe.expect('pong', ({ type }) => type === 'pong');
      return probe;
    });
    if (mayPlay && connected) await this.#play(words.stepSocketGame(), bySocket(connected.value), ownerKey);
    probe?.close();
  }

  async #play(name: string, follow: Follow, ownerKey: string | undefined): Promise<void> {
    const client = this.#client;
    const opening = openRoom(client, ownerKey);
    await this.#step(name, async () => playGame(client, await opening, follow));
    const room = await opening.catch(() => undefined);
    if (!room) return;
    const path = `/rooms/${encodeURIComponent(room.code)}`;
    await this.#step(words.stepDelete({ code: room.code }), () =>
      client.json({ method: 'DELETE', path, token: room.hostToken }),
    );
  }

  async #step<Value>(name: string, check: () => Value): Promise<{ value: Awaited<Value> } | undefined> {
    try {
      const value = await check();
      this.#report(words.passMark(), name);
      return { value };
    } catch (error) {
      const { message, advice } = faultIn(error);
      this.failures++;
      this.#report(words.failMark(), name, message, advice);
      return undefined;
    } finally {
      for (const { message, advice } of this.#notes) this.#report(words.noteMark(), message, advice);
      this.#notes.clear();
    }
  }

  #report(mark: string, ...lines: string[]): void {
    for (const [index, line] of lines.entries()) this.#options.say((index === 0 ? mark : '').padEnd(6) + line);
  }
}

/** Says how each check went, and gives the number that failed. */
export async function checkSite(options: CheckOptions): Promise<number> {
  const checkup = new Checkup(options);
  await checkup.run();
  return checkup.failures;
}

export async function run(args: string[]): Promise<void> {
  const [url, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!url || extra.length > 0) throw new Error(words.usage());
  const origin = originOf(url);
  const failures = await checkSite({ origin, ownerKey: ownerKeyIn(process.env), say: print });
  if (failures > 0) throw new Error(words.failed({ count: failures, origin }));
  print(words.ready({ origin }));
}
