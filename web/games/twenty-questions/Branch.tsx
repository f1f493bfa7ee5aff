import type { JSX } from 'preact';
import * as css from './Bubble.module.css';
import { type Fork, quoted } from './speech.ts';

/** Where yes and no lead: a hint, or the lesson just learned. */
export function Branch({ fork: { question, yes, no } }: { fork: Fork }): JSX.Element {
  return (
    <div class={css.fork}>
      {question && <h3 dir="auto">{question}</h3>}
      <p>
        <b>Yes</b> for {quoted(yes)}
      </p>
      <p>
        <b>No</b> for {quoted(no)}
      </p>
    </div>
  );
}
