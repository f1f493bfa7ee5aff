import type { JSX } from 'preact';

const BULBS = Array.from({ length: 15 }, (_, index) => index * 24);

/** A gem at the top of a staircase, in a ring of one bulb for each question. */
export function MillionaireArt(): JSX.Element {
  return (
    <svg viewBox="-112 -112 224 224" aria-hidden="true">
      <circle r="104" fill="#4a1f8f" stroke="#ffc933" stroke-width="4" />
      <circle r="85" fill="#080833" stroke="#e08a00" stroke-width="2" />
      {BULBS.map((angle) => (
        <circle key={angle} cy="-94" r="4" fill="#fff8dc" transform={`rotate(${angle})`} />
      ))}
      <path d="M0-84L-62 56H62z" fill="#2fc9f5" opacity=".22" />
      <path d="M-50 48H50l8 7-8 7H-50l-8-7z" fill="#8a5cff" />
      <path d="M-35 30H35l8 7-8 7H-35l-8-7z" fill="#ff8a3d" />
      <path d="M-20 12H20l8 7-8 7H-20l-8-7z" fill="#ffc933" />
      <path d="M-26-60H26l18 22L0 8l-44-46z" fill="#ffc933" />
      <path d="M-26-60l10 22L0-60l16 22 10-22 18 22h-88z" fill="#fff3c4" />
      <path d="M16-38h28L0 8z" fill="#e08a00" />
    </svg>
  );
}
