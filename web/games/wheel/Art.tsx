import type { JSX } from 'preact';
import '../../art/tokens.css';

const COLOURS = [
  'var(--paint-pink)',
  'var(--gold)',
  'var(--paint-blue)',
  'var(--paint-violet)',
  'var(--paint-green)',
  'var(--paint-orange)',
];
const TWELVE = Array.from({ length: 12 }, (_, index) => index);

/** A wheel of radius 100 about the origin. */
export function WheelShape(): JSX.Element {
  return (
    <g>
      <circle r="100" fill="var(--marquee)" stroke="var(--gold)" stroke-width="4" />
      <g data-part="art-wheel">
        {TWELVE.map((index) => (
          <g key={index} transform={`rotate(${index * 30})`}>
            <path
              d="M0 0V-85A85 85 0 0 1 42.5-73.6z"
              fill={COLOURS[index % 6]}
              stroke="var(--panel)"
              stroke-width="2"
            />
            <circle cy="-92" r="3.5" fill="var(--bulb)" />
          </g>
        ))}
      </g>
      <circle r="24" fill="var(--panel)" stroke="var(--gold)" stroke-width="4" />
      <path d="M0-15l4 10 11 1-8 7 2 11-9-6-9 6 2-11-8-7 11-1z" fill="var(--gold)" />
      <path d="M-11-110h22L0-78z" fill="var(--ink)" stroke="var(--panel)" stroke-width="3" stroke-linejoin="round" />
    </g>
  );
}

export function WheelArt(): JSX.Element {
  return (
    <svg viewBox="-112 -114 224 224" aria-hidden="true">
      <WheelShape />
    </svg>
  );
}
