import type { JSX } from 'preact';
import { Branch } from './Branch.tsx';
import * as css from './Bubble.module.css';
import type { Speech } from './speech.ts';
import './tokens.css';

/** The fewer the words, the larger the type. */
function lengthOf({ line, aside, fork }: Speech): string {
  const { length } = [line, aside, fork?.question, fork?.yes, fork?.no].join('');
  return length > 115 ? 'long' : length > 40 || fork ? 'medium' : 'short';
}

export function Bubble({ speech, isResult }: { speech: Speech; isResult: boolean }): JSX.Element {
  const { lead, line, aside, fork } = speech;
  return (
    <section class={css.bubble} data-part="bubble" data-length={lengthOf(speech)} data-result={isResult}>
      <p class={css.lead}>{lead}</p>
      <h2 key={line} dir="auto">
        {line}
      </h2>
      {aside && <p>{aside}</p>}
      <div role="status">{fork && <Branch fork={fork} />}</div>
    </section>
  );
}
