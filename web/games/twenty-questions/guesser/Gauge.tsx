import type { JSX } from 'preact';
import type { GuesserView } from '../../../../shared/games/twenty-questions/contract.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import * as css from './Gauge.module.css';
import { surenessOf } from './speech.ts';
import '../tokens.css';

/** Says in figures what the machine's face shows. */
export function Gauge({ guesser }: { guesser: GuesserView }): JSX.Element {
  return (
    <p class={css.gauge} title={words.howSure()} style={{ '--sure': String(surenessOf(guesser)) }}>
      {words.suspects({ count: guesser.suspects })}
    </p>
  );
}
