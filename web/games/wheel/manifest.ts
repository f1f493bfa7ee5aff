import { SPIN_MS } from '../../../shared/games/wheel/sectors.ts';
import type { WheelView } from '../../../shared/games/wheel/view-schema.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { WheelArt } from './Art.tsx';

export const wheel: Manifest<WheelView> = {
  blurb: 'Spin for a category, answer for the points, and hope it never stops on Bankrupt.',
  Art: WheelArt,
  Options: lazy(() => import('./Options.tsx')),
  tasks: {
    spin: 'spin',
    choose: 'choose',
    vote: 'vote',
    wager: 'wager',
    answer: 'answer',
    redeem: 'decide on a token',
  },
  quiz: { ways: ['turns', 'everyone'], replaysMissed: true },
  curtainUntil({ events }) {
    const spun = events.findLast(({ type }) => type === 'spun');
    return spun ? spun.at + SPIN_MS : 0;
  },
};
