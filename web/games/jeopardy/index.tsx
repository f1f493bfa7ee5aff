import type { JeopardyView } from '../../../shared/games/jeopardy/view-schema.ts';
import type { GameScreens } from '../screen.ts';
import { Screen } from './Screen.tsx';
import { closesRound, LAST_VERDICT_MS, pageOf } from './scene.ts';

const screens: GameScreens<JeopardyView> = {
  Screen,
  suspenseMs: (shown, next) => (closesRound(shown.game, next.game) ? LAST_VERDICT_MS : 0),
  page: ({ game }) => pageOf(game.round),
};

export default screens;
