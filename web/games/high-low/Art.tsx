import type { JSX } from 'preact';
import { CardFace } from '../../art/PlayingCard.tsx';
import '../../art/tokens.css';

/** A low card and a high one, fanned on a round of felt. */
export function HighLowArt(): JSX.Element {
  return (
    <svg viewBox="-112 -112 224 224" aria-hidden="true">
      <circle r="104" fill="var(--badge-felt)" stroke="var(--gold)" stroke-width="4" />
      <g transform="rotate(-14) translate(-82 -62) scale(.85)">
        <CardFace card="2H" />
      </g>
      <g transform="rotate(12) translate(-6 -68) scale(.85)">
        <rect x="-3" y="1" width="100" height="141" rx="10" opacity=".3" />
        <CardFace card="AS" />
      </g>
    </svg>
  );
}
