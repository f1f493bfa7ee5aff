import { createHash } from 'node:crypto';
import { onSocketMessage } from '../../functions/instance/socket-messages.ts';
import { range } from '../../shared/core/lists.ts';
import { below, type Random } from '../../shared/core/random.ts';
import { startInstance } from '../support/instance.ts';
import { faultyWire, type Weather } from './faults.ts';
import { Gateway } from './gateway.ts';
import { latency, Scheduler } from './scheduler.ts';
import type { databaseOver, Wire } from './store.ts';

const INSTANCES = 3;
const CLIENT_LOSES_REPLY = 0.04;
const PATIENCE_MS = 4000;
/** The chance that a request waits between the gateway and its instance, and for how long at most. */
const COLD_START = { chance: 0.08, ms: 3000 };
/** What a client has when no reply comes. */
const SILENCE = { status: 0, json: undefined, headers: undefined };

/** Several instances of the app, each with its own caches, over one store and one gateway's sockets. */
export class Cluster implements Weather {
  readonly scheduler = new Scheduler();
  readonly random: Random;
  readonly gateway = new Gateway(this);
  rates: Weather['rates'] = {};
  readonly counts: Record<string, number> = {};
  /** Of every request's time and status. Two runs of a seed agree on it. */
  readonly trace = createHash('sha256');
  /** The log lines of requests that got a 500. */
  readonly errors: unknown[] = [];
  /** Called just before a room's tombstone is written, while the store is still as it was. */
  beforeBurial = async (): Promise<unknown> => undefined;
  readonly #store: Wire;
  readonly #connect: typeof databaseOver;
  readonly #instances;
  readonly #ids = new Map<string, string>();
  /** By room, its latest version, how many replies are on its ballot, and the time of each write. */
  readonly #runs = new Map<string, { version: number; cast: number; writes: number[] }>();

  constructor(store: Wire, random: Random, connect: typeof databaseOver) {
    this.random = random;
    this.#connect = connect;
    this.#store = async (call) => {
      if (call.input.Item?.consoles) await this.beforeBurial();
      const reply = await store(call);
      if (['PutItem', 'UpdateItem'].includes(call.operation) && reply.statusCode === 200)
        this.#note(call.input, reply.body);
      return reply;
    };
    this.#instances = range(INSTANCES).map(() => this.#start());
  }

  count(what: string, by = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  /** When each of the room's versions, and each reply on a ballot, was stored. */
  writesTo(code: string): number[] {
    return this.#runs.get(`room#${this.#ids.get(code)}`).writes;
  }

  /** How many of those the store has at this instant. */
  head(code: string): number {
    return this.writesTo(code).length;
  }

  /** `hear` gets the reply even if it comes after the client has given up. */
  request(
    method: string,
    path: string,
    request,
    { hear = (_reply) => {}, arrive = () => {}, cold = COLD_START.chance } = {},
  ) {
    const { scheduler, random } = this;
    return new Promise<{ status: number; json; headers }>((resolve, reject) => {
      const cancelGivingUp = scheduler.after(PATIENCE_MS, () => resolve(SILENCE));
      const answer = (reply) => {
        this.trace.update(`${scheduler.now} ${reply.status} ${reply.json?.version} `);
        hear(reply);
        if (random() < CLIENT_LOSES_REPLY) return;
        cancelGivingUp();
        resolve(reply);
      };
      scheduler.after(latency(random), () => {
        const arrived = { ...request, arrivedAt: scheduler.now };
        const handle = () => void this.#any().call(method, path, arrived).then(answer).catch(reject);
        arrive();
        if (random() >= cold) return handle();
        this.count('cold starts');
        scheduler.after(random() * COLD_START.ms, handle);
      });
    });
  }

  /** Sends a client's message up its socket. */
  say(connection: string, message): void {
    if (!this.gateway.isOpen(connection)) return;
    // The reply may meet a fault too, and then a Lambda fails and its client hears nothing.
    onSocketMessage(this.#any().services, connection, JSON.stringify(message)).catch(() => {});
  }

  #log(line): void {
    if (line.status === 500) this.errors.push(line);
  }

  #note({ Item, Key }, { Attributes }: { Attributes? }): void {
    const { pk, sk, id } = Item ?? Key;
    if (Item && pk.S.startsWith('code#')) this.#ids.set(pk.S.slice('code#'.length), id.S);
    if (!sk.S.startsWith('v#')) return;
    const run = this.#runs.get(pk.S) ?? { version: 0, cast: 0, writes: [] };
    this.#runs.set(pk.S, run);
    if (Number(sk.S.slice(2)) <= run.version) return;
    // One update may put several replies on a ballot.
    const cast = Item ? 0 : Attributes.ballot.L.length;
    run.writes.push(...range(Item ? 1 : cast - run.cast).map(() => this.scheduler.now));
    run.cast = cast;
    if (Item) run.version++;
  }

  #any() {
    const index = below(this.random, INSTANCES);
    if (this.#instances[index].life.dead) this.#instances[index] = this.#start();
    return this.#instances[index];
  }

  #start() {
    const { scheduler, random } = this;
    const life = { dead: false };
    const sleep = () => new Promise<void>((wake) => scheduler.after(random() * 50, () => life.dead || wake()));
    const instance = startInstance(this.#connect(faultyWire(this.#store, this, life), sleep), {
      now: () => scheduler.now,
      random,
      sleep,
      watchers: this.gateway.watchers(life, sleep),
      log: (line) => this.#log(line),
      delegateAudiencePush: async (code) =>
        void scheduler.after(latency(random), () => this.#any().services.pusher.audience.start(code)),
    });
    return { ...instance, life };
  }
}
