import type { JeopardyView } from '../../../shared/games/jeopardy/view-schema.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { JeopardyArt } from './Art.tsx';
import { atPace } from './pace.ts';

export const jeopardy: Manifest<JeopardyView> = {
  blurb: 'Pick a card, beat the clock, and bet it all in Final.',
  Art: JeopardyArt,
  Options: lazy(() => import('./Options.tsx')),
  tasks: {
    choose: 'choose',
    wager: 'wager',
    buzz: 'buzz',
    answer: 'answer',
    'final-wager': 'wager',
    'final-answer': 'answer',
  },
  quiz: { ways: ['turns', 'buzzer', 'everyone'], atNewWay: atPace, replaysMissed: true },
};
