import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/view-schema.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { TwentyQuestionsArt } from './Art.tsx';

export const twentyQuestions: Manifest<TwentyQuestionsView> = {
  blurb: 'Think of anything. The machine guesses it, or you teach it something new.',
  Art: TwentyQuestionsArt,
  Options: lazy(() => import('./Options.tsx')),
  tasks: { ask: 'reply', guess: 'reply', teach: 'teach the machine' },
  solo: true,
};
