import type { AudienceView } from '../audience/schema.ts';
import { eveningView } from '../evening/view.ts';
import { HOST_MOVES } from '../host/moves.ts';
import { mayStandIn } from '../host/stand-in.ts';
import { PLAY_ALONG } from '../play/along.ts';
import { asksQuestions, type GameHeading } from '../play/game.ts';
import { helpFor } from '../play/help.ts';
import { meritOf, winners } from '../play/placings.ts';
import { movesOffered } from '../play/prompt.ts';
import { type Context, RoomTable } from '../play/room-table.ts';
import { castOf } from '../seats/cast.ts';
import { awaitedAlong, seatsAlong } from '../state/along.ts';
import { revisionOf } from '../state/ballot.ts';
import { deadlineOf, dueAt, lastCall, waitingFor } from '../state/clocks.ts';
import { Roster } from '../state/roster.ts';
import type { RoomState } from '../state/state.ts';
import { consoleView } from './console.ts';
import { marksView, readingView, standingsView, timeView } from './presenting.ts';
import type { Envelope, PlayerView, Viewer } from './schema.ts';
import { unnamed } from './unnamed.ts';
import { watchingView } from './watching.ts';

type View = Envelope & { game: GameHeading | null };
type PersonalView = Pick<View, 'you' | 'actions' | 'deadline' | 'wakeAt' | 'lockedOutUntil' | 'console' | 'audience'>;
type CommonView = Omit<View, keyof PersonalView>;

export type ViewContext = Omit<Context, 'random'>;

function noChance(): never {
  throw new Error('A view must not draw a number.');
}

/** A caller may have been identified as a seat that the host has since folded into their earlier one. */
export function heldAs(room: RoomState, viewer: Viewer): Viewer {
  const holder = viewer?.role === 'player' && new Roster(room).holderOf(viewer.id);
  return holder ? { role: 'player', id: holder.id } : viewer;
}

/** One version of a room as each viewer sees it. The part that all of them share is built once. */
export class Views {
  readonly #table: RoomTable;
  readonly #common: CommonView;
  #commonJson: string | undefined;

  constructor(state: RoomState, context: ViewContext) {
    this.#table = new RoomTable(state, { ...context, random: noChance });
    this.#common = commonView(this.#table);
  }

  of(caller: Viewer): View {
    const viewer = heldAs(this.#table.room, caller);
    return { ...this.#commonFor(viewer), ...this.#personal(viewer) };
  }

  /** `audience` is the viewer's own part, which the room does not hold. */
  json(caller: Viewer, audience?: AudienceView): string {
    const viewer = heldAs(this.#table.room, caller);
    const common = this.#commonFor(viewer);
    const personal = this.#personal(viewer, audience);
    if (common !== this.#common) return JSON.stringify({ ...common, ...personal });
    this.#commonJson ??= JSON.stringify(common).slice(0, -1);
    return `${this.#commonJson},${JSON.stringify(personal).slice(1)}`;
  }

  /** A seat that is given choices sees the game as if its question had them. */
  #withHelp(viewer: Viewer): CommonView {
    const { room, context } = this.#table;
    const choices = viewer?.role === 'player' && helpFor(room, viewer.id);
    if (!choices || !room.question) return this.#common;
    const helped = new RoomTable({ ...room, question: { ...room.question, choices: [...choices] } }, context);
    return { ...this.#common, game: gameView(helped) };
  }

  /** Whoever is still waited for after the common clock has extra time, which only the host may know. */
  #commonFor(viewer: Viewer): CommonView {
    const common = this.#withHelp(viewer);
    return common.unnamed && viewer?.role !== 'host' ? unnamed(common, viewer ? [viewer.id] : []) : common;
  }

  #personal(viewer: Viewer, audience?: AudienceView): PersonalView {
    const table = this.#table;
    const { room } = table;
    const seat = viewer?.role === 'player' ? viewer.id : undefined;
    // An audience gets no wake-up time, or all of its phones would ask at the same moment. Seats and screens do that.
    const due = audience ? null : wakeFor(table, viewer);
    const lockout = seat === undefined ? undefined : room.prompt?.lockouts?.[seat];
    return {
      you: viewer,
      actions: audience ? audienceActions(room, audience) : this.#actions(viewer),
      deadline: table.serverTime(deadlineOf(room, seat)),
      wakeAt: due === null ? null : due + 1,
      lockedOutUntil: table.serverTime(lockout ?? null) ?? undefined,
      console: viewer?.role === 'host' ? consoleView(table) : undefined,
      audience,
    };
  }

  #actions(viewer: Viewer): string[] {
    const { room, definition } = this.#table;
    if (viewer?.role === 'host') {
      const own = Object.entries(HOST_MOVES).flatMap(([name, { offered }]) => (offered(this.#table) ? name : []));
      return [...own, ...this.#common.moves.filter((name) => mayStandIn(room, definition.actions[name]))];
    }
    if (viewer && this.#common.along?.waitingFor.includes(viewer.id)) return room.pausedAt === null ? [PLAY_ALONG] : [];
    if (!viewer) return [];
    const isInPlay = room.status === 'playing' && viewer.role === 'player';
    const invited = (isInPlay && definition.invites?.(this.#table, viewer.id)) || [];
    return this.#common.waitingFor.includes(viewer.id) ? [...this.#common.moves, ...invited] : invited;
  }
}

/**
 * When this viewer should next ask. Extra time is private, so a viewer's time leaves out other seats', and may come too
 * early.
 */
function wakeFor(table: RoomTable, viewer: Viewer): number | null {
  const { room } = table;
  const { prompt } = room;
  if (viewer?.role === 'host') return dueAt(room);
  if (!viewer || !prompt) return dueAt(room, []);
  // A bot's sealed reply changes nothing on a player's screen while a person has yet to reply, so no phone wakes for
  // it.
  const botsCanWait = !prompt.anyOne && !prompt.strict && waitingFor(prompt).some((id) => !table.seat(id)?.bot);
  return dueAt(botsCanWait ? { ...room, prompt: { ...prompt, botsAt: {} } } : room, [viewer.id]);
}

function audienceActions({ pausedAt }: RoomState, { open }: AudienceView): string[] {
  return open?.response === null && pausedAt === null ? [PLAY_ALONG] : [];
}

function playersView(table: RoomTable): PlayerView[] {
  const cast = castOf(table.room);
  return table.room.seats.map(({ id, name, team, bot, character }) => ({
    id,
    name,
    score: table.score(team ?? id),
    merit: (table.room.status === 'over' && meritOf(table, team ?? id)) || undefined,
    team,
    bot,
    character: cast.get(id),
    borrowed: bot || character ? undefined : true,
  }));
}

function commonView(table: RoomTable): CommonView {
  const { code, step, status, setup, teams, locked, pausedAt, prompt, events } = table.room;
  const { title, language, questions } = table.bank.pack;
  const hasMedia = questions.some(({ media }) => media) || undefined;
  const hasKinds = questions.some(({ kind }) => kind) || undefined;
  return {
    code,
    version: revisionOf(table.room),
    step,
    serverTime: table.context.now,
    status,
    setup: {
      game: setup.game,
      options: setup.options,
      pack: asksQuestions(table.definition) ? { title, language, hasMedia, hasKinds } : undefined,
    },
    paused: pausedAt !== null,
    locked,
    players: playersView(table),
    teams: teams.length > 0 ? teams.map(({ id, name }) => ({ id, name, score: table.score(id) })) : undefined,
    watching: watchingView(table),
    turn: prompt?.turn ?? null,
    clockStart: prompt?.deadline == null ? null : table.serverTime(prompt.startsAt),
    waitingFor: waitingFor(prompt),
    replied: Object.keys(prompt?.replies ?? {}).filter((seat) => table.seat(seat) && !prompt?.along?.includes(seat)),
    along: alongView(table.room),
    ...secrecy(table),
    hold: hold(table),
    standings: standingsView(table),
    marks: marksView(table),
    time: timeView(table),
    reading: readingView(table),
    moves: movesOffered(table),
    events,
    winners: status === 'over' ? winners(table) : [],
    ...eveningView(table),
    game: status === 'lobby' ? null : gameView(table),
  };
}

/**
 * What keeps extra time private. A turn cannot hide whose it is, so in a room where anybody has extra time the clock
 * of every turn is private, and none stands out.
 */
function secrecy({ room, now }: RoomTable): Pick<View, 'unnamed' | 'privateClock'> {
  const { prompt, seats } = room;
  if (prompt?.deadline == null || prompt.strict || !seats.some(({ extraSeconds }) => extraSeconds)) return {};
  if (prompt.asked.length === 1) return { privateClock: true };
  return now > lastCall(room, []) ? { unnamed: true } : {};
}

function alongView(room: RoomState): View['along'] {
  if (!room.prompt?.along) return undefined;
  const awaited = awaitedAlong(room);
  return { waitingFor: awaited, replied: seatsAlong(room).filter((seat) => !awaited.includes(seat)) };
}

function hold(table: RoomTable): View['hold'] {
  const { lockedAt, settlesAt } = table.room.prompt ?? {};
  if (lockedAt === undefined) return null;
  return { for: settlesAt === undefined ? 'host' : 'audience', until: table.serverTime(settlesAt ?? null) };
}

function gameView(table: RoomTable): GameHeading {
  const { definition, phase = 'over' } = table;
  return { kind: definition.kind, phase, ...definition.view(table) };
}
