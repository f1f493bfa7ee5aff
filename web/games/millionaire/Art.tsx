import type { JSX } from 'preact';
import '../../art/tokens.css';

const BULBS = Array.from({ length: 15 }, (_, index) => index * 24);

/** A gem at the top of a staircase, in a ring of one bulb for each question. */
export function MillionaireArt(): JSX.Element {
  return (
    <svg viewBox="-112 -112 224 224" aria-hidden="true">
      <circle r="104" fill="var(--marquee)" stroke="var(--gold)" stroke-width="4" />
      <circle r="85" fill="var(--badge-night)" stroke="var(--gold-deep)" stroke-width="2" />
      {BULBS.map((angle) => (
        <circle key={angle} cy="-94" r="4" fill="var(--bulb)" transform={`rotate(${angle})`} />
      ))}
      <path d="M0-84L-62 56H62z" fill="var(--paint-blue)" opacity=".22" />
      <path d="M-50 48H50l8 7-8 7H-50l-8-7z" fill="var(--paint-violet)" />
      <path d="M-35 30H35l8 7-8 7H-35l-8-7z" fill="var(--paint-orange)" />
      <path d="M-20 12H20l8 7-8 7H-20l-8-7z" fill="var(--gold)" />
      <path d="M-26-60H26l18 22L0 8l-44-46z" fill="var(--gold)" />
      <path d="M-26-60l10 22L0-60l16 22 10-22 18 22h-88z" fill="var(--badge-gem)" />
      <path d="M16-38h28L0 8z" fill="var(--gold-deep)" />
    </svg>
  );
}
