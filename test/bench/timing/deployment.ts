import assert from 'node:assert';
import { GatewayWatchers } from '../../../functions/aws/gateway-watchers.ts';
import { onSocketMessage } from '../../../functions/instance/socket-messages.ts';
import { range } from '../../../shared/core/lists.ts';
import { quickDatabaseOver } from '../../simulation/quick-sdk.ts';
import { Scheduler } from '../../simulation/scheduler.ts';
import { openStore } from '../../simulation/store.ts';
import { startInstance } from '../../support/instance.ts';
import { seeded } from '../../support/random.ts';

export const PLAYERS = 40;
export const BIG_SCREEN = 'big screen';

/** One Lambda's instances. Each takes one request at a time, and a request that finds them all busy waits. */
class Lambda {
  readonly instances;
  readonly #idle;
  readonly #waiting = [];

  constructor(instances) {
    this.instances = instances;
    this.#idle = [...instances];
  }

  async invoke(work) {
    const instance = this.#idle.shift() ?? (await new Promise((take) => this.#waiting.push(take)));
    try {
      return await work(instance);
    } finally {
      if (this.#waiting.length > 0) this.#waiting.shift()(instance);
      else this.#idle.push(instance);
    }
  }
}

/** A room of Jeopardy as AWS would run it, on a simulated clock. Its watchers are in the table, and every screen has a socket. */
export class Deployment {
  readonly scheduler = new Scheduler();
  readonly random;
  /** Of calls to the store. One that fails has lost a race. */
  counts = { calls: 0, failed: 0 };
  /** The newest view of each seat's phone, and of the big screen. */
  readonly screens = new Map();
  onView = (_screen, _view) => {};
  storeMs = () => this.between(5, 10);
  room;
  seats: string[];
  readonly #table = openStore();
  /** Stands for the Lambdas that set the scene. */
  readonly #others;

  constructor(random) {
    this.random = random;
    this.#others = this.#start();
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  lambda(instances: number): Lambda {
    return new Lambda(range(instances).map(() => this.#start()));
  }

  async open(answering: string): Promise<void> {
    const players = range(PLAYERS).map((index) => `Player ${index + 1}`);
    this.room = await this.#others.open('jeopardy', { players, options: { answering, dailyDoubles: 'off' } });
    const { code, tokens } = this.room;
    this.seats = Object.keys(tokens).filter((who) => who !== 'host');
    const watch = (screen) => JSON.stringify({ type: 'watch', code, token: tokens[screen], device: screen });
    await Promise.all(
      [BIG_SCREEN, ...this.seats].map((screen) => onSocketMessage(this.#others.services, screen, watch(screen))),
    );
    assert.equal(this.screens.size, PLAYERS + 1, 'A socket was sent no view.');
  }

  /** A move that is not measured. */
  async stage(who: string, action: string, body = {}) {
    const { status, json } = await this.#others.act(this.room, who, action, body);
    assert.equal(status, 200, json.detail);
    return json;
  }

  choose(card: number) {
    return this.stage(this.screens.get(BIG_SCREEN).waitingFor[0], 'choose', { category: 0, card });
  }

  /** A phone's move, which reaches the gateway now. Tells whether it was taken. */
  async move(lambda: Lambda, seat: string, action: string, body): Promise<boolean> {
    const more = { key: `${action} ${body.step}`, headers: { device: seat }, arrivedAt: this.scheduler.now };
    const { status, json } = await lambda.invoke(({ act }) => act(this.room, seat, action, body, more));
    if (status === 200) this.#show(seat, json);
    return status === 200;
  }

  /** A screen's request for its view, which reaches the gateway now. */
  async poll(lambda: Lambda, screen: string): Promise<void> {
    const request = { token: this.room.tokens[screen], arrivedAt: this.scheduler.now };
    const { status, json } = await lambda.invoke(({ call }) => call('GET', `/rooms/${this.room.code}`, request));
    assert.equal(status, 200, json.detail);
    this.#show(screen, json);
  }

  /** These instances read the room as it stands, and keep it. */
  async warm(instances): Promise<void> {
    await Promise.all(instances.map(({ view }) => view(this.room, 'host')));
  }

  storedView() {
    return this.#others.view(this.room, BIG_SCREEN);
  }

  #show(screen: string, view): void {
    if (view.version <= (this.screens.get(screen)?.version ?? 0)) return;
    this.screens.set(screen, view);
    this.onView(screen, view);
  }

  /** The store does its work at some moment between the call and the reply. */
  async #callStore(call) {
    const ms = this.storeMs();
    const there = this.between(0, ms);
    await this.scheduler.sleep(there);
    const reply = await this.#table(call);
    this.counts.calls++;
    if (reply.statusCode !== 200) this.counts.failed++;
    await this.scheduler.sleep(ms - there);
    return reply;
  }

  #start() {
    const { scheduler, random } = this;
    const now = () => scheduler.now;
    const database = quickDatabaseOver((call) => this.#callStore(call));
    const send = async ({ input }) => {
      await scheduler.sleep(this.between(5, 10));
      this.#show(input.ConnectionId, JSON.parse(input.Data).view);
    };
    const watchers = new GatewayWatchers(database, { send }, now);
    return startInstance(database, { now, random, sleep: (ms) => scheduler.sleep(ms), watchers });
  }
}

/** Gives the same result for the same seed. The pause after a lost race comes from `Math.random`, so that is seeded too. */
export async function deployed<Result>(seed: number, play: (aws: Deployment) => Promise<Result>): Promise<Result> {
  const aws = new Deployment(seeded(seed));
  const { random } = Math;
  Math.random = seeded(-seed);
  try {
    return await aws.scheduler.run(play(aws));
  } finally {
    Math.random = random;
  }
}
