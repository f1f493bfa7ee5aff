import type { JSX } from 'preact';
import { Scoreboard } from '../../parts/stage/Scoreboard.tsx';
import { Winners } from '../../parts/stage/Winners.tsx';
import { money } from './money.ts';
import * as css from './Screen.module.css';
import type { MillionaireRoom } from './scene.ts';

export default function Finale({ view }: { view: MillionaireRoom }): JSX.Element {
  const format = (amount: number): string => money(view, amount);
  return (
    <div class={css.finale}>
      <Winners view={view} format={format} />
      <Scoreboard view={view} format={format} />
    </div>
  );
}
