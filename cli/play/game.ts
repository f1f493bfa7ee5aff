import type { GameView, View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/terminal/play.ts';
import { listOf } from '../../shared/messages/lists.ts';
import type { RoomEvent } from '../../shared/room/state/state.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import type { Move, Room } from './room.ts';
import type { Asking, Choice, Terminal } from './terminal.ts';

/** What a game's prompt has to work with. */
export interface Turn<Game = GameView> {
  view: View<Game>;
  room: Room;
  terminal: Terminal;
  asking: Asking & { signal: AbortSignal };
}

/** The line that tells each type of event. `name` is the name of the event's player. */
export type EventLines = Record<string, (name: string, event: RoomEvent) => string>;

/** All that the terminal knows about a game. It is the default export of `games/NAME/game.ts`. */
export interface TerminalGame<Game extends GameView = GameView> {
  title: string;
  /** How to play, shown once. */
  rules: string;
  /** The state of the game as lines of text, which are printed whenever they change. A reveal and the standings have none. */
  scene(view: View<Game>): string[];
  /** A prompt for each action. The first whose action the view offers is asked, and with none the terminal waits. */
  prompts: Record<string, (turn: Turn<Game>) => Promise<Move>>;
  /** For a game that can ask something else within a step: a value that changes when it does. */
  asksAnew?(view: View<Game>): unknown;
  events?: EventLines;
  /** What is printed when a question closes. `here` holds the ids of the seats at this keyboard. */
  verdicts?(view: View<Game>, here: string[]): string[];
  /** A phase that the quickest player wins, so it is nobody's turn, and what to say to those who can only wait. */
  race?: { phase: Game['phase']; waiting: string };
  formatScore?(score: number, view: View): string;
}

export function option(key: string, label: string, ...value: Move): Choice<Move> {
  return { key, label, value };
}

/** Asks for one key, leaving out the options whose action the view does not offer. */
export function pick({ view, terminal, asking }: Turn, options: Choice<Move>[]): Promise<Move> {
  const offered = options.filter(({ value: [name] }) => view.actions.includes(name));
  return terminal.choose(offered, asking);
}

/** The game's prompt for the first of its actions that the view offers. */
export function promptFor({ actions }: View, { prompts }: TerminalGame): TerminalGame['prompts'][string] | undefined {
  return Object.entries(prompts).find(([action]) => actions.includes(action))?.[1];
}

/** For those who need a question's choices, and have no prompt that lists them. */
export function choiceLines({ choices }: QuestionView): string[] {
  return (choices ?? []).map(({ letter, text }) => `${letter}: ${text}`);
}

export function nameOf({ players }: View, id: string | null | undefined): string {
  return players.find((player) => player.id === id)?.name ?? words.unknownName();
}

/** A team's name, or a player's. */
export function contestantName(view: View, id: string): string {
  return view.teams?.find((team) => team.id === id)?.name ?? nameOf(view, id);
}

export function peopleAwaited({ players, waitingFor }: View): View['players'] {
  return players.filter(({ id, bot }) => !bot && waitingFor.includes(id));
}

const MOST_NAMES = 4;

/** A few names, or how many there are. */
export function listNames(view: View, ids: string[]): string {
  return ids.length > MOST_NAMES ? words.playerCount({ count: ids.length }) : listOf(ids.map((id) => nameOf(view, id)));
}
