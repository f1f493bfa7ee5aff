import type { Game } from '../room/play/game.ts';
import { highLowActions } from './high-low/contract.ts';
import { highLow } from './high-low/game.ts';
import { jeopardyActions } from './jeopardy/contract.ts';
import { jeopardy } from './jeopardy/game.ts';
import { millionaireActions } from './millionaire/contract.ts';
import { millionaire } from './millionaire/game.ts';
import { twentyQuestionsActions } from './twenty-questions/contract.ts';
import { twentyQuestions } from './twenty-questions/game.ts';
import type { GameKind } from './views.ts';
import { wheelActions } from './wheel/contract.ts';
import { wheel } from './wheel/game.ts';

export const GAMES: Record<GameKind, Game> = {
  wheel,
  jeopardy,
  millionaire,
  'high-low': highLow,
  'twenty-questions': twentyQuestions,
};

export const playerActions = {
  ...wheelActions,
  ...jeopardyActions,
  ...millionaireActions,
  ...highLowActions,
  ...twentyQuestionsActions,
};
