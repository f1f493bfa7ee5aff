import type { Watcher } from '../../functions/runtime/watchers.ts';
import { drawFault, type Weather } from './faults.ts';

const GATEWAY_FAULT = 'LimitExceededException';

/** The sockets that every instance shares, and who watches what through them. */
export class Gateway {
  readonly #weather: Weather;
  readonly #sockets = new Map<string, (text: string) => void>();
  readonly #lists = new Map<string, Watcher[]>();
  #opened = 0;

  constructor(weather: Weather) {
    this.#weather = weather;
  }

  /** Gives the connection's id. */
  open(hear: (text: string) => void): string {
    const connection = `socket ${this.#opened++}`;
    this.#sockets.set(connection, hear);
    return connection;
  }

  isOpen(connection: string): boolean {
    return this.#sockets.has(connection);
  }

  /** Its client is not told. */
  drop(connection: string): void {
    this.#sockets.delete(connection);
  }

  /** One instance's way to the sockets. */
  watchers(life: { dead: boolean }, sleep: () => Promise<void>) {
    const lists = this.#lists;
    const others = (list, gone) => (lists.get(list) ?? []).filter(({ connection }) => connection !== gone);
    return {
      add: async (list, watcher) => void lists.set(list, [...others(list, watcher.connection), watcher]),
      remove: async (list, connection) => void lists.set(list, others(list, connection)),
      list: (list) => sleep().then(() => lists.get(list) ?? []),
      send: async (connection, text) => life.dead || this.#send(connection, text),
    };
  }

  #send(connection: string, text: string): boolean {
    const fault = drawFault(this.#weather, 'push');
    if (fault === 'push failed') throw Object.assign(new Error('The gateway is busy.'), { name: GATEWAY_FAULT });
    if (!fault) this.#sockets.get(connection)?.(text);
    return this.isOpen(connection);
  }
}
