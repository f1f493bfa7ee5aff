import type { JSX } from 'preact';

const COLUMNS = [10, 79, 148];
const ROWS = [200, 400, 600];

export function JeopardyArt(): JSX.Element {
  return (
    <svg viewBox="0 0 224 224" aria-hidden="true" font-family="Lilita One, sans-serif" text-anchor="middle">
      <rect x="2" y="12" width="220" height="200" rx="12" fill="#04042a" stroke="#ffc933" stroke-width="4" />
      {COLUMNS.map((x) => (
        <g key={x} transform={`translate(${x} 20)`}>
          <rect width="66" height="34" rx="5" fill="#0f1bb0" />
          <path d="M14 13h38M22 22h22" stroke="#fff" stroke-width="4" stroke-linecap="round" />
          {ROWS.map((value, row) => (
            <g key={value} transform={`translate(0 ${37 + row * 50})`}>
              <rect width="66" height="47" rx="5" fill="#1c2ee0" />
              <text x="33" y="33" font-size="27" fill="#ffc933">
                {value}
              </text>
            </g>
          ))}
        </g>
      ))}
      <g transform="rotate(-7 112 130)">
        <rect x="70" y="96" width="84" height="68" rx="8" fill="#ffc933" stroke="#04042a" stroke-width="4" />
        <text x="112" y="150" font-size="56" fill="#0f1bb0">
          ?
        </text>
      </g>
    </svg>
  );
}
