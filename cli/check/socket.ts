import { WebSocket } from 'ws';
import type { ClientMessage, ServerMessage } from '../../shared/api/socket.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import { causeOf } from '../remote.ts';
import { Fault } from './fault.ts';

/** A socket whose messages are waited for, each within a time limit. */
export class Probe {
  readonly #socket: WebSocket;
  readonly #waitMs: number;
  readonly #unread: ServerMessage[] = [];
  #fault: Fault | undefined;
  #wake = (): void => {};

  constructor({ href: url }: URL, waitMs: number) {
    this.#waitMs = waitMs;
    const fail = (what: string): void => {
      this.#fault ??= new Fault(what, words.allowSockets());
      this.#wake();
    };
    this.#socket = new WebSocket(url)
      .on('error', (error) => fail(words.socketFailed({ url, cause: causeOf(error) })))
      .on('close', (code) => fail(words.socketClosed({ url, code })))
      .on('message', (data) => {
        try {
          this.#unread.push({ ...JSON.parse(String(data)) });
          this.#wake();
        } catch {
          fail(words.socketNotJson({ url }));
        }
      });
  }

  send(message: ClientMessage): void {
    const send = (): void => this.#socket.send(JSON.stringify(message));
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#socket.once('open', send);
    else send();
  }

  /** Reads messages until `pick` finds something in one, and returns that. */
  async expect<Found>(awaited: 'pong' | 'view', pick: (message: ServerMessage) => Found | false): Promise<Found> {
    const timer = setTimeout(() => {
      const advice = this.#socket.readyState === WebSocket.OPEN ? words.readLogs() : words.allowSockets();
      this.#fault ??= new Fault(words.socketSilent({ awaited, seconds: this.#waitMs / 1000 }), advice);
      this.#wake();
    }, this.#waitMs);
    try {
      for (;;) {
        const message = this.#unread.shift();
        if (message?.type === 'problem')
          throw new Fault(words.socketProblem({ detail: message.problem.detail }), words.readLogs());
        const found = message && pick(message);
        if (found) return found;
        if (message) continue;
        if (this.#fault) throw this.#fault;
        await new Promise<void>((wake) => {
          this.#wake = wake;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#socket.terminate();
  }
}
