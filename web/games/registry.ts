import type { ComponentType } from 'preact';
import type { GameKind, GameView } from '../../shared/games/views.ts';
import { type Chunk, chunk, lazy } from '../parts/page/lazy.tsx';
import type { GameScreens, OptionsProps } from './screen.ts';

export interface GameEntry<Game extends GameView = GameView> {
  title: string;
  blurb: string;
  /** It asks a pack's questions. */
  quiz?: true;
  /** Only the first seat plays. */
  solo?: true;
  screens: Chunk<GameScreens<Game>>;
  Options: ComponentType<OptionsProps>;
}

export const GAMES: { [Kind in GameKind]: GameEntry<Extract<GameView, { kind: Kind }>> } = {
  wheel: {
    title: 'Wheel of Jeopardy',
    blurb: 'Spin for a category, answer for the points, and hope it never stops on Bankrupt.',
    quiz: true,
    screens: chunk(() => import('./wheel/index.tsx')),
    Options: lazy(() => import('./wheel/Options.tsx')),
  },
  jeopardy: {
    title: 'Jeopardy',
    blurb: 'Pick a card, beat the clock, and bet it all in Final.',
    quiz: true,
    screens: chunk(() => import('./jeopardy/index.tsx')),
    Options: lazy(() => import('./jeopardy/Options.tsx')),
  },
  millionaire: {
    title: 'Millionaire',
    blurb: 'Fifteen questions, two lifelines and one hot seat. Climb the ladder, or walk away.',
    quiz: true,
    screens: chunk(() => import('./millionaire/index.tsx')),
    Options: lazy(() => import('./millionaire/Options.tsx')),
  },
  'high-low': {
    title: 'High or Low',
    blurb: 'Two cards, one winner. Duel for the higher card, or call the next one.',
    screens: chunk(() => import('./high-low/index.tsx')),
    Options: lazy(() => import('./high-low/Options.tsx')),
  },
  'twenty-questions': {
    title: '20 Questions',
    blurb: 'Think of anything. The machine guesses it, or you teach it something new.',
    solo: true,
    screens: chunk(() => import('./twenty-questions/index.tsx')),
    Options: lazy(() => import('./twenty-questions/Options.tsx')),
  },
};

export function findGame(kind: string | undefined): GameEntry | undefined {
  return kind && Object.keys(GAMES).includes(kind) ? (GAMES[kind as GameKind] as GameEntry) : undefined;
}
