import assert from 'node:assert';
import { GatewayWatchers } from '../../../functions/aws/gateway-watchers.ts';
import { audienceList, deviceOf } from '../../../functions/runtime/watchers.ts';
import { intakeOf, memberId } from '../../../functions/store/rooms/intake.ts';
import { digest, hashToken } from '../../../functions/store/table/secrets.ts';
import { range } from '../../../shared/core/lists.ts';
import { startInstance } from '../../support/instance.ts';
import { WHOLE_CLASS } from '../../support/lesson.ts';
import { randomMove } from '../../support/moves.ts';
import { answerTo, WRONG } from '../../support/packs.ts';
import { seeded } from '../../support/random.ts';
import { MeteredDatabase, newStoreUsage } from './metered-database.ts';

const GAME = { ...WHOLE_CLASS, penalties: false, playAlongSeconds: 15 };

/** A Jeopardy room whose audience all watch and all answer. Whatever is measured runs on an instance that has just started. */
export class Crowd {
  #client;
  #database;
  #random = seeded(5);
  #app;
  #room;
  #intake;

  constructor(store) {
    this.#client = store.client();
    this.#database = store.connect();
    this.#app = startInstance(this.#database, { random: this.#random, delegateAudiencePush: async () => {} });
  }

  get room() {
    return this.#room;
  }

  async gather(size) {
    this.#room = await this.#app.open('jeopardy', { players: ['Asha'], options: GAME });
    const { store } = this.#app.services;
    const room = await this.#app.load(this.#room);
    const watchers = new GatewayWatchers(this.#database, null);
    this.#intake = intakeOf(room);
    for (const name of range(size).map((n) => `Fan ${n}`)) {
      const tokenHash = hashToken(name);
      await store.audience.join(this.#intake, { id: memberId(this.#intake, name), name, tokenHash }, size);
      const watcher = { connection: digest(name, 12), tokenHash, since: 1, device: deviceOf(name, 'page') };
      await watchers.add(audienceList(room.entry.id), watcher);
    }
  }

  /** Plays a game. For each question, gives the read units of the pushes that open and reveal it, and of a count. */
  async play(questions = Infinity) {
    const costs = [];
    if ((await this.#view()).status === 'over')
      await this.#act('host', 'next-game', { game: 'jeopardy', options: GAME });
    if ((await this.#view()).status === 'lobby') await this.#act('host', 'start');
    for (let view = await this.#view(); view.status === 'playing'; view = await this.#view()) {
      if (costs.length === questions) await this.#act('host', 'end');
      else if (view.game.question) costs.push(await this.#playQuestion(view.game.question));
      else {
        const { action, body } = randomMove(view, this.#random);
        await this.#act('p1', action, body);
      }
    }
    return costs;
  }

  async #playQuestion(question) {
    const opening = await this.#push();
    await this.#answer(question);
    while ((await this.#view()).game.question) await this.#act('host', 'skip');
    const standings = await this.#measure(({ call }) => call('GET', `/rooms/${this.#room.code}/audience`));
    return { opening, reveal: await this.#push(), standings };
  }

  /** Leaves each member's item as their answer would, in batches, which is much quicker. */
  async #answer(question) {
    const cards = await this.#app.services.store.audience.cards(this.#intake, 0, () => true);
    const answered = cards.map(({ item }) => {
      const right = this.#random() < 0.7;
      const answer = { response: right ? answerTo(question) : WRONG, right, by: 'key-hash.bodyhash' };
      return { ...item, writeId: undefined, answers: { ...item.answers, [question.id]: answer } };
    });
    await this.#database.putAll(answered);
  }

  #push() {
    return this.#measure(({ services: { pusher } }) => {
      pusher.audience.start(this.#room.code);
      return pusher.audience.finish();
    });
  }

  async #measure(work) {
    const usage = newStoreUsage();
    const database = new MeteredDatabase(this.#client, usage);
    const cold = startInstance(database, { watchers: new GatewayWatchers(database, { send: async () => {} }) });
    await work(cold);
    const faults = cold.logs.filter(({ event, status }) => event || status >= 400);
    assert.deepEqual(faults, []);
    return usage.readUnits;
  }

  #view() {
    return this.#app.view(this.#room);
  }

  async #act(who, action, body) {
    const { status, json } = await this.#app.act(this.#room, who, action, body);
    assert.equal(status, 200, json.detail);
  }
}
