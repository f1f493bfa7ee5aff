import type { MillionaireView } from '../../../shared/games/millionaire/view-schema.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { MillionaireArt } from './Art.tsx';
import { scenesOf } from './scene.ts';
import { money } from './words.ts';

export const millionaire: Manifest<MillionaireView> = {
  blurb: 'Fifteen questions, two lifelines and one hot seat. Climb the ladder, or walk away.',
  Art: MillionaireArt,
  Options: lazy(() => import('./Options.tsx')),
  tasks: { answer: 'answer', guess: 'reply' },
  quiz: { ways: ['turns'], needs: 'with three decoys' },
  curtainUntil: (view) => Math.max(...scenesOf(view, null).map(({ endsAt }) => endsAt ?? 0)),
  formatScore: money,
};
