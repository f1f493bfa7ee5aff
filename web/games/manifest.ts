import type { ComponentType } from 'preact';
import type { GameView, View } from '../../shared/games/views.ts';
import type { Rules } from '../../shared/room/state/rules.ts';
import type { GoodPack } from '../library/chatbot-prompt.ts';

export type Answering = Rules['answering'];
export type GameOptions = Record<string, unknown>;

/** Who is playing, and on what. `class` has phones, and `whiteboard` is a class with none. */
export type Setting = 'class' | 'whiteboard' | 'family' | 'pub' | 'alone';

/** A game's part of the set-up form. An option that is left out takes the server's default. */
export interface OptionsProps {
  options: GameOptions;
  change(options: GameOptions): void;
}

/** What the site knows of a game outside its own screens, which are the `index.tsx` beside its manifest. */
export interface Manifest<Game extends GameView = GameView> {
  blurb(): string;
  Art: ComponentType;
  Options: ComponentType<OptionsProps>;
  /** The settings that set-up offers for it, each with those of the game's own options that suit that setting. */
  settings: Partial<Record<Setting, GameOptions>>;
  /** The site's own defaults, such as those that suit the browser's country. They go under the options `chosen`. */
  local?(chosen: GameOptions): GameOptions;
  /** For each phase, the console's sentence about whom the game is waiting for, and what they must do. */
  tasks: Record<Exclude<Game['phase'], 'reveal' | 'standings' | 'over'>, (values: { names: string }) => string>;
  noBots?: true;
  /** With these options only the first seat plays. */
  isSolo?(options: GameOptions): boolean;
  /** For a game whose classic rules keep players waiting: the option that gives everybody a part in every question. */
  forAll?: {
    option: string;
    on: unknown;
    off: unknown;
    /** Under the classic rules a wrong answer does. */
    costsPoints?: true;
    /** Where those rules may leave seats with no part at all: the button that lets them play. */
    spectators?: {
      label(): string;
      /** Says who would be left out, if this many played with these options. */
      warning(options: GameOptions, players: number): string | undefined;
    };
  };
  /** For a game that can be a show in an evening. */
  short?: {
    /** The options with which it takes about this long. */
    options(minutes: number): GameOptions;
    /** For a game that does not take `minutes`. */
    minutesOf?(options: GameOptions): number;
  };
  /** For a game that asks a pack's questions. */
  asks?: {
    ways: Answering[];
    /** A pick from its board names a card, and not only a category. */
    picksCards?: true;
    /** For a game that the host can present. */
    paces?: Rules['pace'][];
    /** When it is presented, the standings follow each of its rounds unasked. */
    ranksRounds?: true;
    /** For a game that would ask a whole pack: the options that ask a sample of a built-in one, which is very long. */
    sample?: GameOptions;
    /** For a game with the option `offerDecoys`: set-up turns it on always, or for the own pack of a class or a pub. */
    offersDecoys?: 'always' | 'own-packs';
    /** Adjusts the other options when the way of answering has changed. */
    atNewWay?(options: GameOptions): GameOptions;
    /** Says how many more questions a pack needs, for a game that can use only some kinds. */
    needs?(values: { title: string; count: number }): string;
    /** It can be played with as few questions as a class has missed. These options let it get through them all. */
    replaysMissed?: GameOptions;
    /** What a chatbot is asked to write for it, if that is not one board of typed answers. */
    goodPack?: GoodPack;
    /** One question is enough, so there is no board to fill. */
    takesAnyPack?: true;
  };
  /** The server time until which the big screen hides the open question. The audience's phones hide it for as long. */
  curtainUntil?(view: View<Game>): number;
  /** What a title card says, while one is up. The audience's phones show it too. */
  titleCard?(view: View<Game>): { heading: string; title: string } | undefined;
  /** For a game that is not played for points. */
  formatScore?(view: View<Game>, score: number): string;
}
