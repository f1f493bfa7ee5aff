import { ApiError, Client } from '../../shared/api/client.ts';
import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { hasOpenQuestion } from '../../shared/games/common/open-question.ts';
import type { GameView, View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/play.ts';
import presenting from '../../shared/messages/en/terminal/presenting.ts';
import { paint, plain } from '../text.ts';
import { nameOf, peopleAwaited, promptFor, type TerminalGame, type Turn } from './game.ts';
import { loadGame } from './games/registry.ts';
import { mayPresent, present } from './host-keys.ts';
import { askVerdict, chooseGame, ignoringTab, menu } from './menus.ts';
import { narrator } from './narrator.ts';
import type { PlayOptions } from './options.ts';
import { isHeld } from './presented.ts';
import { Room } from './room.ts';
import { Left, MenuWanted, type Terminal } from './terminal.ts';

/** A prompt stays open for as long as this is unchanged. */
function asked(view: View, game: TerminalGame): string {
  const { step, status, paused, hold, actions, players, teams, standings, marks } = view;
  const lineUp = status === 'lobby' && [players, teams];
  // A bot's reply must not cut short what the host is typing.
  const awaited = peopleAwaited(view).map(({ id }) => id);
  const onShow = [standings, marks, isHeld(view) && view.game];
  // A seat that plays along is asked the same thing once the answer that counts is locked in.
  const heldFor = actions.includes('play-along') ? undefined : hold?.for;
  const anew = view.game && game.asksAnew?.(view as View<GameView>);
  return JSON.stringify([step, status, paused, heldFor, actions.length > 0 || [awaited, onShow], lineUp, anew]);
}

function raceIn(view: View, { race }: TerminalGame): TerminalGame['race'] {
  return view.game?.phase === race?.phase ? race : undefined;
}

/** Whether the seat may move although nobody is waiting for it, so that the next step does not cut its move short. */
function isFreeToMove(view: View, game: TerminalGame): boolean {
  const { actions, waitingFor, along, you } = view;
  const isAsked = [...waitingFor, ...(along?.waitingFor ?? [])].includes(you?.id ?? '');
  return raceIn(view, game) !== undefined || (actions.length > 0 && you?.role === 'player' && !isAsked);
}

function heading(view: View): string {
  const name = nameOf(view, view.you?.id);
  const seconds = view.deadline && Math.max(0, Math.round((view.deadline - view.serverTime) / 1000));
  return paint('bold', seconds ? words.yourTimedMove({ name, seconds }) : words.yourMove({ name }));
}

function waitingLine(view: View, game: TerminalGame): string {
  if (view.paused) return view.standings ? words.waitingForHost() : words.paused();
  if (view.status !== 'playing') return words.waitingForStart();
  if (view.hold) return view.hold.for === 'host' ? words.waitingForVerdict() : words.waitingForAudience();
  if (view.marks && hasOpenQuestion(view)) return presenting.answerAloud();
  if (isHeld(view) && view.deadline) return presenting.goesOn();
  const race = raceIn(view, game);
  if (race) return race.waiting;
  // The line does not say how many are left, or it would be printed again after each answer in a class.
  // Nor does it name the last of several, who may have extra time.
  if (view.unnamed || view.waitingFor.length + view.replied.length > 1) return words.waitingForOthers();
  const [player] = view.waitingFor;
  return player ? words.waitingForPlayer({ name: nameOf(view, player) }) : words.waitingForHost();
}

async function hostTurn(turn: Turn<View['game']>): Promise<void> {
  const move = await menu(turn);
  if (move) await turn.room.play(turn.view, move, turn.room.hostToken);
}

async function takeTurn(turn: Turn<View['game']>, game: TerminalGame): Promise<void> {
  const { view, room, terminal } = turn;
  if (view.status !== 'playing' && room.hostToken) return hostTurn(turn);
  const verdict = view.hold?.for === 'host' && !view.paused && (await askVerdict(turn));
  if (verdict) return room.play(view, verdict, room.hostToken);
  const prompt = promptFor(view, game);
  if (!prompt || view.paused) {
    const waiting = paint('dim', waitingLine(view, game));
    if (await present(turn, game, waiting)) return;
    terminal.sayOnce(waiting);
    return terminal.idle(turn.asking.signal);
  }
  if (!isFreeToMove(view, game)) terminal.say(heading(view));
  await room.play(view, await prompt(turn as Turn));
}

/** Asks for one move and sends it, unless the room moves on first. */
async function step(terminal: Terminal, room: Room, view: View, game: TerminalGame): Promise<void> {
  const over = new AbortController();
  const { signal } = over;
  const watching = room.watch(view, (next) => asked(next, game) !== asked(view, game), signal).catch(() => undefined);
  // A failed watch ends the prompt too, and the next look at the room reports why.
  void watching.then(() => over.abort());
  // When players share this keyboard and all are asked at once, each one's reply is hidden from the others.
  const hidden = room.seats.length > 1 && (view.turn === null || view.turn !== view.you?.id);
  const turn = { view, room, terminal, asking: { signal, hidden } };
  try {
    await takeTurn(turn, game).catch((error: unknown) => {
      if (error instanceof MenuWanted) return hostTurn(turn);
      throw error;
    });
  } catch (error) {
    if (error instanceof ApiError) terminal.say(paint('red', plain(error.message)));
    else if ((error as Error).name !== 'AbortError') throw error;
    // Typing is not dropped after a race, because its winner may already be typing the answer.
    else if (view.actions.length > 0 && !isFreeToMove(view, game)) {
      if (!(await watching)?.paused) terminal.say(paint('red', words.movedOn()));
      terminal.dropTyping();
    } else if (hasOpenQuestion(view) && mayPresent(turn) && isHeld((await watching) ?? view)) {
      // The question has closed by itself, and a key that was meant to show its answer would now leave it.
      terminal.dropTyping();
    }
  } finally {
    over.abort();
  }
}

async function tellPackUse(terminal: Terminal, room: Room, view: View): Promise<void> {
  const use = await room.packUse(view);
  if (use) terminal.say(plain([use.summary, ...use.leftOut.map(({ why }) => why)].join(' ')));
}

/** Fetches a view, prints what is new and asks for a move, over and over. It ends by throwing `Left`. */
async function playRoom(terminal: Terminal, room: Room, startsAtOnce: boolean): Promise<never> {
  let view = await room.look();
  const tell = narrator(terminal, view, room.ids);
  let wasFree = false;
  let setUpAt: number | undefined;
  for (; ; view = await room.look()) {
    if (view.status === 'lobby' && view.step !== setUpAt) {
      setUpAt = view.step;
      await tellPackUse(terminal, room, view);
    }
    if (view.status === 'lobby' && startsAtOnce) await room.play(view, ['start', {}], room.hostToken);
    else {
      const game = await loadGame(view.setup.game);
      // The winner of a race has read the question, and may already be typing the answer.
      if (!wasFree) terminal.dropTypeAhead();
      wasFree = isFreeToMove(view, game);
      tell(view, game);
      await step(terminal, room, view, game);
    }
  }
}

async function askName(terminal: Terminal): Promise<string> {
  return (terminal.interactive && (await ignoringTab(() => terminal.line(words.askName())))) || words.defaultName();
}

async function enterRoom(terminal: Terminal, client: Client, options: PlayOptions): Promise<Room> {
  const { join, pack, gameOptions, ownerKey } = options;
  const names = options.names.length > 0 ? options.names : [await askName(terminal)];
  if (join) {
    const players: SeatGrant[] = [];
    for (const name of names) players.push(await client.join(join, name));
    return new Room(client, { code: join, players });
  }
  const game = options.game ?? (await chooseGame(terminal));
  const request = { game, options: gameOptions, players: names, ...(pack && { pack }) };
  const opened = await client.createRoom(request, ownerKey);
  for (const skill of options.bots) await client.act(opened.code, opened.hostToken, 'add-bot', { skill });
  if (options.url) terminal.say(words.othersCanJoin({ url: options.url }));
  return new Room(client, opened);
}

/** Opens or joins a room at `url`, and plays there until the player leaves. */
export async function play(terminal: Terminal, url: string, options: PlayOptions): Promise<void> {
  try {
    const room = await enterRoom(terminal, new Client({ url }), options);
    // Nobody can join a private server, so it needs no lobby.
    await playRoom(terminal, room, !options.url);
  } catch (error) {
    if (!(error instanceof Left)) throw error;
    terminal.say(words.goodbye());
  }
}
