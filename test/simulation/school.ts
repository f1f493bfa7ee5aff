import { loadReport } from '../../functions/play/report.ts';
import type { Store } from '../../functions/store/store.ts';
import { range } from '../../shared/core/lists.ts';
import { pick } from '../../shared/core/random.ts';
import type { Report } from '../../shared/report/schema.ts';
import { OWNER_KEY } from '../support/instance.ts';
import { makePack } from '../support/packs.ts';
import type { Cluster } from './cluster.ts';
import { insist, isTaken, type Party } from './party.ts';

/** The names that every room's players and audience take. One of its audience is not on the list. */
const NAMES = ['Asha', 'Ben', 'Chloé', 'Dev', 'Fan 0', 'Fan 1'];
const MOST_COPIES = 50;

/** A request about the class, with the reply to each copy of it, whether or not its client heard that. */
export interface Exchange {
  path: string;
  token: string;
  body;
  copies: { status: number; sentAt: number; repliedAt?: number; json? }[];
}

export interface Pupil {
  id: string;
  name: string;
  /** The latest is the last. Each has the times at which the teacher asked to end it, and heard that it was ended. */
  passes: { pass: string; endingAt?: number; endedAt?: number }[];
}

/** One teacher's class, and the record of all that they and their pupils sent and were sent. */
export class School {
  readonly cluster: Cluster;
  readonly exchanges: Exchange[] = [];
  /** The teacher has ruled on these responses to the first homework, each once. */
  readonly rulings: { question: number; response: string; right: boolean }[] = [];
  key: string;
  id: string;
  pupils: Pupil[];
  /** The one who is deleted, and the one whose pass is replaced. */
  leaver: Pupil;
  loser: Pupil;
  homework: string;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  /** With a key it is sent until it is answered, as often as `most`. Without, once. */
  send(method: string, path: string, token: string, body?, { keyed = method !== 'GET', most = undefined } = {}) {
    const { cluster } = this;
    const exchange: Exchange = { path, token, body, copies: [] };
    const key = keyed ? `the key of request ${this.exchanges.length}` : undefined;
    this.exchanges.push(exchange);
    const sendCopy = () => {
      const copy = { status: 0, sentAt: cluster.scheduler.now };
      if (exchange.copies.push(copy) > 1) cluster.count('repeats');
      const hear = ({ status, json }) => void Object.assign(copy, { status, json, repliedAt: cluster.scheduler.now });
      return cluster.request(method, path, { token, body, key }, { hear });
    };
    return keyed ? insist(cluster, sendCopy, most) : sendCopy();
  }

  /** The teacher does not give up. Gives the reply's JSON. */
  async change(method: string, path: string, body?, token = this.key) {
    const reply = await this.send(method, path, token, body, { most: MOST_COPIES });
    if (!isTaken(reply)) throw new Error(`refused: ${method} ${path}, ${reply.status} ${reply.json?.detail}`);
    return reply.json;
  }

  async read(path: string, token = this.key) {
    const reply = await this.send('GET', path, token);
    return isTaken(reply) ? reply.json : undefined;
  }

  async open(): Promise<this> {
    this.key = (await this.change('POST', '/teachers', { name: 'Teacher' }, OWNER_KEY)).key;
    const { id, pupils } = await this.change('POST', '/classes', { name: 'Class', pupils: NAMES });
    this.id = id;
    this.pupils = pupils.map(({ id, name, pass }) => ({ id, name, passes: [{ pass }] }));
    [, this.loser, this.leaver] = this.pupils;
    const asked = { pack: makePack(2, 2), offerDecoys: this.cluster.random() < 0.3 };
    this.homework = (await this.change('POST', `/classes/${id}/assignments`, asked)).id;
    return this;
  }

  /** They join by their pass, and everybody else by name. */
  async seatLeaver({ code }: Party) {
    const reply = await this.send('POST', `/rooms/${code}/players`, this.leaver.passes[0].pass, {});
    return isTaken(reply) ? reply.json : undefined;
  }

  /** Keeps reading the gradebook until the work is done. */
  async watchGradebook(work: Promise<unknown>, pauseMs: number): Promise<void> {
    const { random, scheduler } = this.cluster;
    let isDone = false;
    const stop = () => (isDone = true);
    work.then(stop, stop);
    while (!isDone) {
      if (await this.read(`/classes/${this.id}/gradebook`)) this.cluster.count('gradebooks read');
      await scheduler.sleep(random() * pauseMs);
    }
  }

  /**
   * The host rules and undoes while the room is deleted, and two screens read the gradebook. Gives the reports of the
   * room's games as they stood at its last moment.
   */
  async closeRoom(party: Party, store: Store): Promise<Report[]> {
    const { cluster } = this;
    const { random, scheduler } = cluster;
    const entry = await store.directory.find(party.code, scheduler.now);
    let reports: Report[];
    cluster.beforeBurial = async () => {
      const head = await store.versions.latest(entry);
      if (!head) return;
      const room = { entry, state: head.version.state };
      const last = await loadReport(store, room);
      reports = [...(await Promise.all(last.earlierGames.map(({ id }) => loadReport(store, room, id)))), last];
    };
    const later = (send) => scheduler.sleep(random() * 1000).then(send);
    const rule = () =>
      party.send('host', 'rule', { player: pick(random, party.view.players).id, right: random() < 0.5 });
    const closing = Promise.all([
      ...range(4).map(() => later(pick(random, [rule, rule, () => party.send('host', 'undo', {})]))),
      later(() => this.change('DELETE', `/rooms/${party.code}`)),
    ]);
    await Promise.all([closing, ...range(2).map(() => this.watchGradebook(closing, 1000))]);
    return reports;
  }
}
