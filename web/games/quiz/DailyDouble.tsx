import type { JSX } from 'preact';
import type { WagerView } from '../../../shared/games/quiz/view-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { points } from './format.ts';
import './daily-double.css';

/** Fills the board's place while a wager is due. */
export function DailyDouble({ wager }: { wager: WagerView }): JSX.Element {
  return (
    <section class="daily-double" aria-label="Daily Double">
      <p class="daily-double-title">Daily Double</p>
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
