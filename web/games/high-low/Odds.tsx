import type { JSX } from 'preact';
import type { HighLowView } from '../../../shared/games/high-low/view-schema.ts';
import words from '../../../shared/messages/en/site/games/high-low/screens.ts';
import { b, span } from '../../parts/text/tags.tsx';
import * as css from './Screen.module.css';

/** Never rounds a small chance to none, or a large one to certainty. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance < 1 && chance > 0.99 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** The view has the odds as soon as the left card is out, but showing them then would tell players what to call. */
export function Odds({ game: { odds, right } }: { game: HighLowView }): JSX.Element | null {
  if (odds === null || !right) return null;
  return (
    <p class={css.odds}>
      {words.odds({
        higher: percent(odds),
        lower: percent(1 - odds),
        span,
        b,
        bar: () => <i style={{ '--odds': `${odds * 100}%` }} />,
      })}
    </p>
  );
}
