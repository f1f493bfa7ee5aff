import type { ComponentType, JSX } from 'preact';
import type { GameKind } from '../../shared/games/views.ts';
import { HighLowArt } from '../games/high-low/Art.tsx';
import { JeopardyArt } from '../games/jeopardy/Art.tsx';
import { MillionaireArt } from '../games/millionaire/Art.tsx';
import { TwentyQuestionsArt } from '../games/twenty-questions/Art.tsx';
import { WheelArt } from '../games/wheel/Art.tsx';

// Apart from the games' registry, which every phone loads.
const ART: Record<GameKind, ComponentType> = {
  wheel: WheelArt,
  jeopardy: JeopardyArt,
  millionaire: MillionaireArt,
  'high-low': HighLowArt,
  'twenty-questions': TwentyQuestionsArt,
};

export function GameArt({ game }: { game: string }): JSX.Element {
  const Art = ART[game as GameKind];
  return <Art />;
}
