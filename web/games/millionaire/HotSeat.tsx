import type { JSX } from 'preact';
import { playerColour } from '../../parts/stage/PlayerMark.tsx';
import * as css from './Play.module.css';
import './tokens.css';

/** The contestant and the host, face to face in a pool of light. */
export function HotSeat({ player }: { player: string }): JSX.Element {
  return (
    <svg class={css.seat} viewBox="-150 0 300 130" aria-hidden="true">
      <ellipse cy="114" rx="146" ry="14" fill="var(--set-floor)" stroke="var(--arena-neon)" />
      <ellipse cy="114" rx="104" ry="9" fill="var(--lozenge-lit)" stroke="var(--gold)" />
      <path d="M0 113V62m-12 51h24M0 64l-15-8m15 8l15-8" stroke="var(--set-steel)" stroke-width="3" />
      <path d="M-13 42l-7 22M13 42l7 22" stroke="var(--focus)" stroke-width="4" stroke-linecap="round" />
      {[playerColour(player), 'var(--set-host)'].map((colour, side) => (
        <g key={colour} transform={side ? 'scale(-1 1)' : undefined} fill="none" stroke-linecap="round">
          <path d="M-70 80v33m-14 0h28m-14-12h24" stroke="var(--set-steel)" stroke-width="3" />
          <path d="M-90 42l4 28q1 9 11 9h20" stroke="var(--set-chair)" stroke-width="5" />
          <circle cx="-70" cy="20" r="10" fill={colour} />
          <path d="M-73 42l-1 24" stroke={colour} stroke-width="18" />
          <path d="M-74 70h25l3 25h5M-71 42l11 15 15-3" stroke={colour} stroke-width="8" stroke-linejoin="round" />
        </g>
      ))}
    </svg>
  );
}
