import type { JSX } from 'preact';
import '../../art/tokens.css';

const COLUMNS = [10, 79, 148];
const ROWS = [200, 400, 600];

export function JeopardyArt(): JSX.Element {
  return (
    <svg viewBox="0 0 224 224" aria-hidden="true" font-family="Lilita One, sans-serif" text-anchor="middle">
      <rect
        x="2"
        y="12"
        width="220"
        height="200"
        rx="12"
        fill="var(--badge-frame)"
        stroke="var(--gold)"
        stroke-width="4"
      />
      {COLUMNS.map((x) => (
        <g key={x} transform={`translate(${x} 20)`}>
          <rect width="66" height="34" rx="5" fill="var(--board)" />
          <path d="M14 13h38M22 22h22" stroke="var(--ink)" stroke-width="4" stroke-linecap="round" />
          {ROWS.map((value, row) => (
            <g key={value} transform={`translate(0 ${37 + row * 50})`}>
              <rect width="66" height="47" rx="5" fill="var(--badge-card)" />
              <text x="33" y="33" font-size="27" fill="var(--gold)">
                {value}
              </text>
            </g>
          ))}
        </g>
      ))}
      <g transform="rotate(-7 112 130)">
        <rect
          x="70"
          y="96"
          width="84"
          height="68"
          rx="8"
          fill="var(--gold)"
          stroke="var(--badge-frame)"
          stroke-width="4"
        />
        <text x="112" y="150" font-size="56" fill="var(--board)">
          ?
        </text>
      </g>
    </svg>
  );
}
