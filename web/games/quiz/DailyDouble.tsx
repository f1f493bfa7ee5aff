import type { JSX } from 'preact';
import type { WagerView } from '../../../shared/games/quiz/view-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import * as css from './DailyDouble.module.css';
import { points } from './format.ts';
import './tokens.css';

/** Fills the board's place while a wager is due. */
export function DailyDouble({ wager }: { wager: WagerView }): JSX.Element {
  return (
    <section class={css.dailyDouble} data-part="daily-double" aria-label="Daily Double">
      <p class={css.title} data-part="daily-double-title">
        Daily Double
      </p>
      <p>
        <bdi>
          <RichText text={wager.category} />
        </bdi>
        <br />
        Wager {points(wager.min)} to {points(wager.max)}
      </p>
    </section>
  );
}
