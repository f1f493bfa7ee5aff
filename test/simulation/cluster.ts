import { createHash } from 'node:crypto';
import { onSocketMessage } from '../../functions/push/socket.ts';
import { range } from '../../shared/lists.ts';
import { below, type Random } from '../../shared/room/random.ts';
import { RecordingWatchers, startInstance } from '../support/instance.ts';
import { faultyWire, type Weather } from './faults.ts';
import { latency, Scheduler } from './scheduler.ts';
import type { databaseOver, Wire } from './store.ts';

const INSTANCES = 3;
const CLIENT_LOSES_REPLY = 0.04;
const PATIENCE_MS = 4000;
/** What a client has when no reply comes. */
const SILENCE = { status: 0, json: undefined };

/** Several instances of the app, each with its own caches, over one store and one gateway's sockets. */
export class Cluster implements Weather {
  readonly scheduler = new Scheduler();
  readonly random: Random;
  rates: Weather['rates'] = {};
  readonly counts: Record<string, number> = {};
  /** Of every request's time and status. Two runs of a seed agree on it. */
  readonly trace = createHash('sha256');
  /** The log lines of requests that got a 500. */
  readonly errors: unknown[] = [];
  readonly #store: Wire;
  readonly #connect: typeof databaseOver;
  readonly #gateway = new RecordingWatchers();
  readonly #sockets = new Map<string, (text: string) => void>();
  readonly #instances;
  readonly #ids = new Map<string, string>();
  readonly #heads = new Map<string, number>();

  constructor(store: Wire, random: Random, connect: typeof databaseOver) {
    this.random = random;
    this.#connect = connect;
    this.#store = async (call) => {
      const reply = await store(call);
      if (call.operation === 'PutItem' && reply.statusCode === 200) this.#note(call.input.Item);
      return reply;
    };
    this.#instances = range(INSTANCES).map(() => this.#start());
  }

  count(what: string, by = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  /** The room's highest version in the store at this instant. */
  head(code: string): number {
    return this.#heads.get(`room#${this.#ids.get(code)}`) ?? 0;
  }

  /** `hear` gets the reply even if it comes after the client has given up. */
  request(method: string, path: string, request, hear = (_reply) => {}): Promise<{ status: number; json }> {
    return new Promise((resolve, reject) => {
      this.scheduler.after(PATIENCE_MS, () => resolve(SILENCE));
      this.scheduler.after(latency(this.random), () => {
        const answer = (reply) => {
          this.trace.update(`${this.scheduler.now} ${reply.status} ${reply.json?.version} `);
          hear(reply);
          if (this.random() >= CLIENT_LOSES_REPLY) resolve(reply);
        };
        this.#any().call(method, path, request).then(answer).catch(reject);
      });
    });
  }

  watch(code: string, token: string | undefined, hear: (text: string) => void): void {
    const connection = `socket ${this.#sockets.size}`;
    this.#sockets.set(connection, hear);
    void onSocketMessage(this.#any().services, connection, JSON.stringify({ type: 'watch', code, token }));
  }

  #note({ pk, sk, id }): void {
    if (pk.S.startsWith('code#')) this.#ids.set(pk.S.slice('code#'.length), id.S);
    if (sk.S.startsWith('v#')) this.#heads.set(pk.S, Math.max(this.#heads.get(pk.S) ?? 0, Number(sk.S.slice(2))));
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
    const watchers = {
      ...this.#gateway,
      list: (room) => sleep().then(() => this.#gateway.list(room)),
      send: async (connection, text) => {
        if (!life.dead) this.#sockets.get(connection)?.(text);
        return true;
      },
    };
    const instance = startInstance(this.#connect(faultyWire(this.#store, this, life), sleep), {
      now: () => scheduler.now,
      random,
      sleep,
      watchers,
      log: (line) => line.status === 500 && this.errors.push(line),
      delegateAudiencePush: async (code) =>
        scheduler.after(latency(random), () => this.#any().services.pusher.audience.start(code)),
    });
    return { ...instance, life };
  }
}
