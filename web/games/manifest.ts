import type { ComponentType } from 'preact';
import type { GameView, View } from '../../shared/games/views.ts';
import type { Rules } from '../../shared/room/state/rules.ts';

export type Answering = Rules['answering'];
export type GameOptions = Record<string, unknown>;

/** A game's part of the set-up form. An option that is left out takes the server's default. */
export interface OptionsProps {
  options: GameOptions;
  change(options: GameOptions): void;
}

/** What the site knows of a game outside its own screens, which are the `index.tsx` beside its manifest. */
export interface Manifest<Game extends GameView = GameView> {
  blurb: string;
  Art: ComponentType;
  Options: ComponentType<OptionsProps>;
  /** What the console says that those who are waited for must do, in each phase. */
  tasks: Record<Exclude<Game['phase'], 'over'>, string>;
  /** Only the first seat plays. */
  solo?: true;
  /** For a game that asks a pack's questions. */
  quiz?: {
    ways: Answering[];
    /** Adjusts the other options when the way of answering has changed. */
    atNewWay?(options: GameOptions): GameOptions;
    /** Which questions it can use, as words that follow "needs 3 more questions". */
    needs?: string;
    /** It can be played with as few questions as a class has missed. */
    replaysMissed?: true;
  };
  /** Until when the big screen has something in front of the open question, which the audience's phones wait for. */
  curtainUntil?(view: View<Game>): number;
  /** For a game that is not played for points. */
  formatScore?(view: View<Game>, score: number): string;
}
