import type { JSX } from 'preact';
import { CardBack, CardFace } from '../../art/PlayingCard.tsx';
import { cardName } from './names.ts';
import * as css from './Table.module.css';

/** Face down without `card`. */
export function Card({ card }: { card?: string }): JSX.Element {
  return card ? (
    <svg class={css.playingCard} viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
      <CardFace card={card} />
    </svg>
  ) : (
    <svg class={`${css.playingCard} ${css.faceDown}`} viewBox="0 0 100 140" aria-hidden="true">
      <CardBack />
    </svg>
  );
}
