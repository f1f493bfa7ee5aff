import type { WheelView } from '../../../shared/games/wheel/view-schema.ts';
import { serverNow } from '../../room/time/clock.ts';
import type { GameScreens } from '../screen.ts';
import { Screen } from './Screen.tsx';
import { holdUntil } from './scene.ts';

const screens: GameScreens<WheelView> = {
  Screen,
  suspenseMs: (shown, next) => Math.max(0, holdUntil(shown, next) - serverNow()),
};

export default screens;
