import { ApiError, type TaggedView } from '../../../shared/api/client.ts';
import type { ClientMessage, ServerMessage } from '../../../shared/api/socket.ts';
import type { Problem } from '../../../shared/core/problem.ts';
import type { View } from '../../../shared/games/views.ts';
import type { Clock } from '../time/clock.ts';
import { createAlarm, type Timers } from './timers.ts';

/** A whole class gets each push at once, so waits are drawn from a range to keep their requests from coinciding. */
type Spread = [least: number, most: number];

export const POLL_MS = 1500;
/** The least and most time with no news before a screen asks whether it has missed a push. */
export const QUIET_MS: Spread = [7400, 9400];
/** The least and most time before a silent socket is pinged, which keeps it open. */
export const PING_MS: Spread = [25_000, 50_000];
/** The least and most time before a `watch` that the gateway turned away is sent again. */
export const REWATCH_MS: Spread = [500, 2500];
/** The least and most time before a socket that the room had no place for tries again. Meanwhile the page polls. */
export const CROWDED_MS: Spread = [60_000, 180_000];
export const PONG_MS = 5000;
const OVERDUE_MS = 1000;
const LONGEST_WAIT_MS = 5000;

/** A socket that reconnects by itself. */
export interface Socket {
  send(message: ClientMessage): void;
  reconnect(): void;
  close(): void;
}

export interface SocketListener {
  opened(): void;
  /** A message with no `type` is the gateway's own: it could not pass ours on. */
  heard(message: ServerMessage | { type?: undefined }): void;
  closed(): void;
}

export interface ConnectionOptions {
  code: string;
  token: string | undefined;
  /** The name that this page's moves are sent under. Their replies must go to `accept`. */
  device?: string;
  /** How long after `wakeAt` this device asks. `alone` says that nobody else woke the room last time. */
  wakeDelay(view: View, alone: boolean): number;
  poll(etag: string | null): Promise<TaggedView | null>;
  openSocket(listener: SocketListener): Socket;
  clock: Clock;
  timers: Timers;
  random?: () => number;
  onView(view: View): void;
  onOnline(online: boolean): void;
  /** The room or the token no longer exists, and the connection has stopped. */
  onGone(problem: Problem): void;
}

export interface Connection {
  /** Takes a view that came another way, such as the reply to a move. */
  accept(view: View): void;
  /** Fetches the view, unless this version has already come. */
  reach(version: number): Promise<void>;
  /** For a device that has been asleep or offline, whose socket and clock cannot be trusted. */
  resume(): void;
  stop(): void;
}

function backOff(firstMs: number, tries: number): number {
  return Math.min(LONGEST_WAIT_MS, firstMs * 2 ** tries);
}

/** Keeps one room's newest view coming: by socket, and by polling when that is down or has gone quiet. */
export function connect(options: ConnectionOptions): Connection {
  const { code, token, device, clock, timers, random = Math.random } = options;
  const within = ([least, most]: Spread): number => least + random() * (most - least);
  const pollAlarm = createAlarm(timers);
  const wakeAlarm = createAlarm(timers);
  const pingAlarm = createAlarm(timers);
  let latest: View | undefined;
  let etag: string | null = null;
  /** Whether the socket has delivered a view since it opened. */
  let live = false;
  let stopped = false;
  /** How many requests in a row the server has turned away as too busy. */
  let throttled = 0;
  /** The view whose `wakeAt` this device is asking about right now. */
  let askedAbout: View | undefined;
  let alone = false;

  function accept(view: View): void {
    if (stopped) return;
    clock.sync(view.serverTime);
    options.onOnline(true);
    if (latest && view.version < latest.version) return;
    if (live) checkWhenQuiet();
    // An audience member's part of the view can change without a new version of the room.
    if (view.version === latest?.version && !view.audience) return;
    if (latest?.wakeAt && view.serverTime >= latest.wakeAt) alone = askedAbout === latest;
    latest = view;
    armWake();
    options.onView(view);
  }

  function armWake(): void {
    const view = latest;
    wakeAlarm.clear();
    if (stopped || !view || view.wakeAt === null) return;
    const setAlarm = (ms: number, tries: number): void =>
      wakeAlarm.set(ms + options.wakeDelay(view, alone), async () => {
        // The room may not move on yet, since another seat may have extra time that this view hides. So only the
        // first try tells whether this device is the one that wakes the room.
        askedAbout = tries === 0 ? view : undefined;
        await fetchView();
        askedAbout = undefined;
        if (!stopped && latest === view) setAlarm(backOff(OVERDUE_MS, tries), tries + 1);
      });
    setAlarm(Math.max(0, view.wakeAt - clock.now()), 0);
  }

  async function fetchView(): Promise<void> {
    // Set first, so that a request that hangs does not end the checks.
    if (live) checkWhenQuiet();
    const reply = await options.poll(etag).catch(failed);
    if (stopped || reply === undefined) return;
    throttled = 0;
    options.onOnline(true);
    if (!reply) return;
    etag = reply.etag;
    accept(reply.view);
  }

  function failed(error: unknown): undefined {
    if (stopped) return;
    if (error instanceof ApiError && ['unauthorized', 'not_found'].includes(error.problem.code)) {
      stop();
      options.onGone(error.problem);
      return;
    }
    const busy = error instanceof ApiError && error.problem.code === 'busy' && error.problem.status !== 0;
    throttled = busy ? throttled + 1 : 0;
    if (busy || !live) options.onOnline(false);
    if (busy && live) pollAlarm.set(pollDelay(), check);
  }

  function pollDelay(): number {
    return throttled === 0 ? POLL_MS : backOff(POLL_MS, throttled) * (0.5 + random() / 2);
  }

  function checkWhenQuiet(): void {
    pollAlarm.set(within(QUIET_MS), check);
  }

  /** Nothing says that a push was lost, so a screen that has heard none for a while asks. */
  async function check(): Promise<void> {
    const step = latest?.step;
    await fetchView();
    // The socket should have told of a new step, so it may have died or been dropped from the room's list.
    if (live && latest?.step !== step) watch();
  }

  async function pollWhileDown(): Promise<void> {
    await fetchView();
    if (!stopped && !live) pollAlarm.set(pollDelay(), pollWhileDown);
  }

  function wentDown(): void {
    pingAlarm.clear();
    if (!live || stopped) return;
    live = false;
    void pollWhileDown();
  }

  // A socket can die without a close event, so it is reconnected if a message gets no reply in time.
  function expectReply(message: ClientMessage): void {
    pingAlarm.set(PONG_MS, () => {
      wentDown();
      socket.reconnect();
    });
    socket.send(message);
  }

  function watch(): void {
    if (!stopped) expectReply({ type: 'watch', code, ...(token && { token, device }) });
  }

  function heard(message: Parameters<SocketListener['heard']>[0]): void {
    if (stopped) return;
    if (!message.type) {
      pingAlarm.set(within(REWATCH_MS), watch);
      return;
    }
    if (message.type === 'problem') {
      // Polling finds out whether the room or the token is really gone.
      wentDown();
      pingAlarm.set(PONG_MS + within(message.problem.code === 'room_full' ? CROWDED_MS : REWATCH_MS), watch);
      return;
    }
    pingAlarm.set(within(PING_MS), live || message.type === 'view' ? () => expectReply({ type: 'ping' }) : watch);
    if (message.type !== 'view') return;
    if (!live) checkWhenQuiet();
    live = true;
    accept(message.view);
  }

  function resume(): void {
    if (stopped) return;
    // A 304 carries no time to set the clock by.
    etag = null;
    void fetchView().then(armWake);
    if (live) expectReply({ type: 'ping' });
  }

  function stop(): void {
    stopped = true;
    for (const alarm of [pollAlarm, wakeAlarm, pingAlarm]) alarm.clear();
    socket.close();
  }

  async function reach(version: number): Promise<void> {
    if (!latest || latest.version < version) await fetchView();
  }

  const socket = options.openSocket({ opened: watch, heard, closed: wentDown });
  void pollWhileDown();
  return { accept, reach, resume, stop };
}
