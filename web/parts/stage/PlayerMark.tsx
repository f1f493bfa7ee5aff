import type { JSX } from 'preact';
import * as css from './PlayerMark.module.css';

const COLOURS = [
  'var(--seat-1-rgb)',
  'var(--seat-2-rgb)',
  'var(--seat-3-rgb)',
  'var(--seat-4-rgb)',
  'var(--seat-5-rgb)',
  'var(--seat-6-rgb)',
  'var(--seat-7-rgb)',
];
// With eight shapes and seven colours, the first 56 seats all get a different mark.
const SHAPES = [
  'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20',
  'M12 2l11 19H1z',
  'M3 3h18v18H3z',
  'M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.8L5.2 22l1.5-7.6L1 9.1l7.7-.9z',
  'M12 1l10 11-10 11L2 12z',
  'M12 22C-7 9 5-4 12 6c7-10 19 3 0 16',
  'M8 2h8v6h6v8h-6v6H8v-6H2V8h6z',
  'M15 1L3 14h7l-1 9 12-14h-7z',
];
const ROBOT = 'M11 1h2v4h8v5h2v6h-2v6H3v-6H1v-6h2V5h8zM6 9v4h4V9zm8 0v4h4V9zm-7 7v2.5h10V16z';

function seatIndex(id: string): number {
  return Math.max(0, Number(id.replace(/\D/g, '')) - 1);
}

/** Red, green and blue, to which a style sheet can add an opacity. */
export function playerChannels(id: string): string {
  return COLOURS[seatIndex(id) % COLOURS.length] as string;
}

export function playerColour(id: string): string {
  return `rgb(${playerChannels(id)})`;
}

export function PlayerMark({ id, bot }: { id: string; bot?: boolean }): JSX.Element {
  return (
    <svg class={css.mark} data-part="player-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={bot ? ROBOT : SHAPES[seatIndex(id) % SHAPES.length]} fill-rule="evenodd" fill={playerColour(id)} />
    </svg>
  );
}
