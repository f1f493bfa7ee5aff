import type { JSX } from 'preact';
import * as css from './Gradebook.module.css';
import { bandOf, inPercent, type Tally } from './marks.ts';

/** A mark as a number, on its band's colour. */
export function Percent({ tally }: { tally: Tally | undefined }): JSX.Element {
  return (
    <b class={css.percent} data-band={bandOf(tally)}>
      {inPercent(tally)}
    </b>
  );
}
