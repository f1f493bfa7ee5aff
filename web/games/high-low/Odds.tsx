import type { JSX } from 'preact';
import type { HighLowView } from '../../../shared/games/high-low/view-schema.ts';
import * as css from './Screen.module.css';
import { percent } from './words.ts';

/** The view has the odds as soon as the left card is out, but they would spoil the calls. */
export function Odds({ game: { odds, right } }: { game: HighLowView }): JSX.Element | null {
  if (odds === null || !right) return null;
  return (
    <p class={css.odds}>
      <span>The odds were</span> <b>{percent(odds)} higher</b>
      <i style={{ '--odds': `${odds * 100}%` }} /> <b>{percent(1 - odds)} lower</b>
    </p>
  );
}
