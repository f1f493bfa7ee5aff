import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../shared/api/client.ts';
import type { ActionBodies } from '../../shared/api/routes/table.ts';
import type { GameFit } from '../../shared/api/schemas/packs.ts';
import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import type { PlayAlong } from '../../shared/api/schemas/requests.ts';
import type { View } from '../../shared/games/views.ts';
import { plain, plainLines } from '../text.ts';

type Bodies = ActionBodies & { 'play-along': PlayAlong };

/** `seat` is for a move that any seat at this keyboard may make. */
export type Move = {
  [Name in keyof Bodies]: [name: Name, body: Bodies[Name], seat?: string];
}[keyof Bodies];

const POLL_MS = 500;
/** The fields that hold a question's, a choice's, an answer's or a note's text. */
const MAY_HAVE_LINES = ['text', 'answer', 'note'];

/** Makes every string safe to print. Views pass through here on arrival, so no game has to remember to. */
function plainJson<Reply>(reply: Reply): Reply {
  return JSON.parse(JSON.stringify(reply), (key, value) => {
    if (typeof value !== 'string') return value;
    return MAY_HAVE_LINES.includes(key) ? plainLines(value) : plain(value);
  });
}

/** One room, as the seats at this keyboard reach it. Every request that is made in a game is made here. */
export class Room {
  readonly code: string;
  readonly seats: SeatGrant[];
  readonly hostToken: string | undefined;
  readonly #client: Client;

  constructor(
    client: Client,
    { code, players, hostToken }: { code: string; players: SeatGrant[]; hostToken?: string },
  ) {
    this.#client = client;
    this.code = code;
    this.seats = players;
    this.hostToken = hostToken;
  }

  /** A view lists only its own seat's `actions`, so this gives the view of the first seat here that has to move. */
  async look(): Promise<View> {
    const view = await this.#client.view(this.code, this.seats[0]?.token);
    if (view.unnamed && view.waitingFor.length === 0) {
      // Past the common clock, a view tells only of its own seat.
      const others = await Promise.all(this.seats.slice(1).map(({ token }) => this.#client.view(this.code, token)));
      return plainJson(others.find(({ waitingFor }) => waitingFor.length > 0) ?? view);
    }
    const [asked, along] = [view.waitingFor, view.along?.waitingFor].map((ids) =>
      this.seats.find(({ id }) => ids?.includes(id)),
    );
    // Those who play along go first, so that their answers can be asked for, unless that would use up another's clock.
    const due = view.deadline === null ? (along ?? asked) : (asked ?? along);
    return plainJson(!due || due.id === view.you?.id ? view : await this.#client.view(this.code, due.token));
  }

  get ids(): string[] {
    return this.seats.map(({ id }) => id);
  }

  /** Undefined unless the room was opened here. */
  async hostView(): Promise<View | undefined> {
    return this.hostToken ? plainJson(await this.#client.view(this.code, this.hostToken)) : undefined;
  }

  /** How much of its pack the game uses. Undefined unless the room was opened here, on a server that can say. */
  async packUse({ setup: { game, options, pack } }: View): Promise<GameFit['use']> {
    if (!this.hostToken || !pack) return undefined;
    const call = { method: 'POST', path: `/rooms/${this.code}/game-fit`, token: this.hostToken } as const;
    return (await this.#client.json<GameFit>({ ...call, json: { game, options } }).catch(() => undefined))?.use;
  }

  /** Something that anybody may read, and that a game can do without. Undefined if it cannot be had. */
  read<Reply>(path: string): Promise<Reply | undefined> {
    return this.#client.json<Reply>({ path }).then(plainJson, () => undefined);
  }

  /** Polls until `matters` is true of a view. Asking at `wakeAt` is what makes the server apply a time-out. */
  async watch(from: View, matters: (view: View) => boolean, signal: AbortSignal): Promise<View> {
    const aheadMs = from.serverTime - Date.now();
    let [view, etag]: [View, string | null] = [from, null];
    while (!matters(view)) {
      const wakeInMs = (view.wakeAt ?? Infinity) - aheadMs - Date.now();
      await sleep(wakeInMs > 0 ? Math.min(wakeInMs, POLL_MS) : POLL_MS, undefined, { signal });
      const changed = await this.#client.poll(this.code, this.#tokenOf(from.you?.id), etag);
      if (changed) ({ view, etag } = changed);
    }
    return view;
  }

  /** With `step`, a late move is refused rather than taken as a reply to the next prompt. */
  async play(view: View, [name, body, seat]: Move, token: string = this.#tokenOf(seat ?? view.you?.id)): Promise<void> {
    if (name === 'play-along') await this.#client.playAlong(this.code, token, body);
    else await this.#client.act(this.code, token, name, { ...body, step: view.step });
  }

  #tokenOf(seat: string | undefined): string {
    return this.seats.find(({ id }) => id === seat)?.token ?? '';
  }
}
