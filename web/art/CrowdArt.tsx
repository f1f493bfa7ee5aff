import type { JSX } from 'preact';
import './tokens.css';

const ROWS = ['var(--crowd-back)', 'var(--crowd-middle)', 'var(--crowd-front)'];
const GLOWS = ['var(--focus)', 'var(--gold)', 'rgb(var(--seat-1-rgb))'];
const SEATS = Array.from({ length: 25 }, (_, seat) => seat);

/** Rows of an audience from behind, some holding up a lit phone. A narrow frame shows the middle of it. */
export function CrowdArt(): JSX.Element {
  return (
    <svg data-part="crowd-art" viewBox="0 0 1000 110" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      {ROWS.map((fill, row) => (
        <g key={fill} fill={fill}>
          {SEATS.map((seat) => (
            <g key={seat} transform={`translate(${seat * 42 + (row % 2) * 21} ${26 + row * 24 + ((seat * 7) % 9)})`}>
              <circle r="11" />
              <rect x="-22" y="12" width="44" height="90" rx="16" />
              {(seat * 3 + row) % 7 < 2 && (
                <>
                  <path d="M12 22l7-36h6l-2 40z" />
                  <rect x="18" y="-25" width="9" height="14" rx="2" fill={GLOWS[(seat + row) % GLOWS.length]} />
                </>
              )}
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
