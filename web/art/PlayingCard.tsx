import type { JSX } from 'preact';
import { rankOf, suitOf } from '../../shared/games/high-low/cards.ts';
import './tokens.css';

/** Four inks as well as four shapes, each about 40 units across and centred on the origin. */
const SUITS: Record<string, { fill: string; d: string }> = {
  S: {
    fill: 'var(--spades)',
    d: 'M0-22C6-12 20-6 20 5c0 11-14 13-18 5q1 8 6 12H-8q5-4 6-12c-4 8-18 6-18-5 0-11 14-17 20-27',
  },
  H: { fill: 'var(--hearts)', d: 'M0 21C-7 10-21 2-21-9c0-13 17-15 21-2 4-13 21-11 21 2C21 2 7 10 0 21' },
  D: { fill: 'var(--diamonds)', d: 'M0-23Q8-10 18 0 8 10 0 23-8 10-18 0-8-10 0-23' },
  C: { fill: 'var(--clubs)', d: 'M-5-3A10 10 0 1 1 5-3 10 10 0 1 1 2 9q0 9 6 13H-8q6-4 6-13A10 10 0 1 1-5-3' },
};

/** One huge rank over one huge suit, to be read from the back of a room. It fills 100 by 140 units. */
export function CardFace({ card }: { card: string }): JSX.Element {
  const suit = SUITS[suitOf(card)];
  return (
    <g fill={suit?.fill}>
      <rect width="100" height="140" rx="9" fill="var(--playing-card)" />
      <rect x="4" y="4" width="92" height="132" rx="6" fill="none" stroke={suit?.fill} stroke-opacity=".3" />
      <text x="50" y="63" font-size="68" font-family="Lilita One, sans-serif" text-anchor="middle">
        {rankOf(card)}
      </text>
      <path d={suit?.d} transform="translate(50 102) scale(1.2)" />
      <path d={suit?.d} transform="translate(13 14) scale(.25)" />
      <path d={suit?.d} transform="translate(87 126) scale(-.25)" />
    </g>
  );
}

export function CardBack(): JSX.Element {
  return (
    <g>
      <rect width="100" height="140" rx="9" fill="var(--playing-card)" stroke="var(--playing-card-edge)" />
      <rect x="5" y="5" width="90" height="130" rx="6" fill="var(--playing-card-back)" />
      <path d="M11 11h78v118H11zM50 11l39 59-39 59-39-59z" fill="none" stroke="var(--gold-deep)" stroke-width="1.5" />
      <path d="M50 40l17 26H33zM50 100l17-26H33z" fill="var(--gold)" />
    </g>
  );
}
