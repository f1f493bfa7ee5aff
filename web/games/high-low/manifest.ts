import type { HighLowView } from '../../../shared/games/high-low/view-schema.ts';
import { lazy } from '../../parts/page/lazy.tsx';
import type { Manifest } from '../manifest.ts';
import { HighLowArt } from './Art.tsx';

export const highLow: Manifest<HighLowView> = {
  blurb: 'Two cards, one winner. Duel for the higher card, or call the next one.',
  Art: HighLowArt,
  Options: lazy(() => import('./Options.tsx')),
  tasks: { draw: 'draw', call: 'call' },
};
