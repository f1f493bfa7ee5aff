import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/room.ts';
import { strong } from '../parts/text/tags.tsx';
import * as css from './Paused.module.css';

/** Lies over a show's `main`. The question stays legible, since a host often pauses to talk about it. */
export function Paused({ paused }: { paused: boolean }): JSX.Element {
  return (
    <div class={css.veil} role="status">
      {paused && <p class="panel">{words.paused({ strong })}</p>}
    </div>
  );
}
