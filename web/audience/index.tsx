import type { JSX } from 'preact';
import type { View } from '../../shared/games/views.ts';
import { hasAudience } from '../join/admit.ts';
import { chunk, lazy } from '../parts/page/lazy.tsx';

export const AudiencePhone = lazy(() => import('./Phone.tsx'));

const panel = chunk(() => import('./Panel.tsx'));

/** Nothing in a room without an audience, and nothing while its code is on the way. */
export function AudiencePanel({ view }: { view: View }): JSX.Element | null {
  const Panel = hasAudience(view) && panel();
  return typeof Panel === 'function' ? <Panel view={view} /> : null;
}
