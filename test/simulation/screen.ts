import { type Connection, connect, type Socket, type SocketListener } from '../../web/room/connection/connection.ts';
import { createClock } from '../../web/room/time/clock.ts';
import { drawFault } from './faults.ts';
import type { Party } from './party.ts';
import { latency } from './scheduler.ts';

/** The longest that a poll takes in calm weather. */
const BRISK_MS = 300;

/** A poll that was slow or failed, or the instant at which a view came that may have been outdated. */
export interface Trouble {
  from: number;
  until: number;
  /** The view's version, and the room's head then. A head also counts the replies that a ballot did not take. */
  heard?: { version: number; head: number };
}

/** A page that runs the site's own connection on the simulation's clock, and the record of what it showed. */
export class Screen {
  readonly who: string;
  readonly shown: { at: number; view; polled: boolean }[] = [];
  readonly troubles: Trouble[] = [];
  readonly openedAt: number;
  closedAt = Infinity;
  readonly #party: Party;
  readonly #connection: Connection;
  #polledView;

  constructor(party: Party, who: string) {
    const { scheduler, random } = party.cluster;
    this.who = who;
    this.openedAt = scheduler.now;
    this.#party = party;
    this.#connection = connect({
      code: party.code,
      token: party.tokens[who],
      device: who,
      clock: createClock(() => scheduler.now),
      timers: { now: () => scheduler.now, after: (ms, run) => scheduler.after(ms, () => void run()) },
      random,
      wakeDelay: () => (who === 'host' ? 0 : 1000 + random() * 1000),
      poll: (etag) => this.#poll(etag),
      openSocket: (listener) => this.#openSocket(listener),
      onView: (view) => this.shown.push({ at: scheduler.now, view, polled: view === this.#polledView }),
      onOnline() {},
      onGone: (problem) => party.cluster.errors.push(problem),
    });
  }

  /** The reply to a move that was sent from this page. */
  accept(view): void {
    this.#noteIfOutdated(view);
    this.#connection.accept(view);
  }

  close(): void {
    this.closedAt = this.#party.cluster.scheduler.now;
    this.#connection.stop();
  }

  /** A view that was overtaken on its way starts the page's wait for quiet again. */
  #noteIfOutdated(view): void {
    const { cluster, code } = this.#party;
    const { now } = cluster.scheduler;
    const heard = { version: view.version, head: cluster.head(code) };
    if (heard.version < heard.head) this.troubles.push({ from: now, until: now, heard });
  }

  async #poll(etag: string | null) {
    const { scheduler } = this.#party.cluster;
    const trouble = { from: scheduler.now, until: Infinity };
    this.troubles.push(trouble);
    const { status, json, headers } = await this.#party.get(this.who, '', etag ? { 'if-none-match': etag } : {});
    trouble.until = scheduler.now;
    if (status !== 200 && status !== 304) throw new Error('The poll failed.');
    if (trouble.until - trouble.from <= BRISK_MS) this.troubles.splice(this.troubles.indexOf(trouble), 1);
    this.#polledView = json;
    return status === 304 ? null : { view: json, etag: headers.get('etag') };
  }

  #openSocket(listener: SocketListener): Socket {
    const { cluster } = this.#party;
    const { scheduler, random, gateway } = cluster;
    let connection: string;
    const hear = (message) => {
      if (drawFault(cluster, 'socket')) return gateway.drop(connection);
      scheduler.after(latency(random), () => {
        if (message.view) this.#noteIfOutdated(message.view);
        listener.heard(message);
      });
    };
    const open = () => {
      connection = this.#party.listen(this.who, hear);
      scheduler.after(latency(random), listener.opened);
    };
    open();
    return {
      send: (message) => cluster.say(connection, message),
      close: () => gateway.drop(connection),
      reconnect() {
        gateway.drop(connection);
        open();
      },
    };
  }
}
