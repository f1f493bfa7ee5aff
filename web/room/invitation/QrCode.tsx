import type { JSX } from 'preact';
import { encode } from 'uqr';
import words from '../../../shared/messages/en/site/invitation.ts';

export default function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.qrCode({ address: text })}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#0b0a2a" />
    </svg>
  );
}
