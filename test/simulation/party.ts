import type { Cluster } from './cluster.ts';
import { Screen } from './screen.ts';

/** One sending of a move. Status 0 is no reply. A head is the room's in the store, when it arrived and was answered. */
export interface Copy {
  status: number;
  problem?: { code: string; detail: string };
  arrivedAt?: number;
  head?: number;
  repliedAt?: number;
  headAtReply?: number;
}

export interface Move {
  who: string | undefined;
  token: string | undefined;
  action: string;
  body;
  key: string | undefined;
  /** The step of the view that a seat made it on. */
  seen: number | undefined;
  copies: Copy[];
}

export const isTaken = ({ status }: { status: number }): boolean => status >= 200 && status < 300;
export const isRefused = ({ status }: { status: number }): boolean => status >= 400 && status < 500;

const MOST_COPIES = 6;

/** Sends a request until it is answered, and sometimes a stray copy too, at once or much later. Gives the last reply. */
export async function insist({ random, scheduler }: Cluster, sendCopy, most = MOST_COPIES) {
  if (random() < 0.1) scheduler.after(random() ** 4 * 120_000, () => void sendCopy(true));
  for (let copies = 1; ; copies++) {
    const reply = await sendCopy();
    if (isTaken(reply) || isRefused(reply) || copies === most) return reply;
  }
}

/** The clients of one room, and the record of all that they sent and were sent. */
export class Party {
  readonly cluster: Cluster;
  readonly code: string;
  /** Under "host", and the ids of the seats and the members. */
  readonly tokens: Record<string, string>;
  readonly moves: Move[] = [];
  /** Every reply and push, with the room's head in the store when it left. */
  readonly messages: { to: string | undefined; text: string; json; head: number }[] = [];
  readonly screens: Screen[] = [];
  /** The newest view that anybody has had. */
  view;
  taken = 0;

  constructor(cluster: Cluster, { code, hostToken, players }) {
    this.cluster = cluster;
    this.code = code;
    this.tokens = { host: hostToken, ...Object.fromEntries(players.map(({ id, token }) => [id, token])) };
  }

  /** Opens a socket whose messages go on the record, and gives its id. */
  listen(who: string | undefined, hear = (_message) => {}): string {
    return this.cluster.gateway.open((text) => {
      const message = JSON.parse(text);
      this.cluster.count('pushes');
      this.#hear(who, text, message.view ?? message);
      hear(message);
    });
  }

  /** A socket that only listens. */
  watch(who?: string): void {
    this.cluster.say(this.listen(who), { type: 'watch', code: this.code, token: who && this.tokens[who] });
  }

  openScreen(who: string): void {
    this.screens.push(new Screen(this, who));
  }

  get(who: string | undefined, path: string, headers = {}) {
    const request = { token: who && this.tokens[who], headers };
    const hear = ({ bytes, json }) => json && this.#hear(who, bytes.toString(), json);
    return this.cluster.request('GET', `/rooms/${this.code}${path}`, request, { hear });
  }

  async look(who?: string, path = '') {
    const reply = await this.get(who, path);
    return isTaken(reply) ? reply.json : undefined;
  }

  /** Without a key it is sent once. */
  async send(who: string | undefined, action: string, body, { keyed = true, seen = undefined, cold = undefined } = {}) {
    const key = keyed ? `idempotency key ${this.moves.length}` : undefined;
    const move: Move = { who, token: who && this.tokens[who], action, body, key, seen, copies: [] };
    this.moves.push(move);
    const sendCopy = (isStray = false) => this.#sendCopy(move, isStray ? undefined : cold);
    const reply = await (keyed ? insist(this.cluster, sendCopy) : sendCopy());
    if (reply.json?.version) this.screens.find((screen) => screen.who === who)?.accept(reply.json);
    return isTaken(reply) ? reply.json : undefined;
  }

  #sendCopy(move: Move, cold?: number) {
    const { cluster, code } = this;
    const copy: Copy = { status: 0 };
    if (move.copies.push(copy) > 1) cluster.count('repeats');
    const arrive = () => void Object.assign(copy, { arrivedAt: cluster.scheduler.now, head: cluster.head(code) });
    const hear = ({ status, json, bytes }) => {
      if (isTaken({ status }) && !move.copies.some(isTaken)) this.taken++;
      Object.assign(copy, { status, repliedAt: cluster.scheduler.now, headAtReply: cluster.head(code) });
      if (isRefused(copy)) copy.problem = json;
      // A join's reply is for whoever it has just made.
      this.#hear(move.who ?? json.id, bytes.toString(), json);
    };
    const request = { ...move, headers: move.who && { device: move.who } };
    return cluster.request('POST', `/rooms/${code}/${move.action}`, request, { arrive, hear, cold });
  }

  #hear(to: string | undefined, text: string, json): void {
    this.messages.push({ to, text, json, head: this.cluster.head(this.code) });
    if (!json.version) return;
    if (json.version >= (this.view?.version ?? 0)) this.view = json;
  }
}
