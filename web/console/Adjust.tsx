import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import type { PlayerView } from '../../shared/room/views/schema.ts';
import { plainScore } from '../parts/stage/Score.tsx';
import { strong } from '../parts/text/tags.tsx';
import type { HostProps } from '../room/host/host-buttons.tsx';
import * as css from './Forms.module.css';

/** Changes a player's or a team's score. */
export function Adjust({ view, act, whose }: HostProps & { whose: PlayerView }): JSX.Element | null {
  const [amount, setAmount] = useState(view.setup.pack ? '100' : '1');
  if (!view.actions.includes('adjust')) return null;
  const by = /^\d{1,9}$/.test(amount.trim()) ? Number(amount) : 0;
  const button = (sign: number, label: string): JSX.Element => (
    <button
      type="button"
      class="button"
      disabled={by === 0}
      onClick={() => act('adjust', { player: whose.id, by: sign * by })}
    >
      {label}
    </button>
  );
  return (
    <>
      {/* It takes the dialog's first focus, which would otherwise bring up a phone's keyboard. */}
      <p role="status" tabIndex={-1} autofocus>
        {words[whose.team ? 'teamScore' : 'score']({ score: plainScore(whose.score), strong })}
      </p>
      <div class={css.form}>
        <label>
          {words.points()}
          <input inputMode="numeric" value={amount} onInput={(e) => setAmount(e.currentTarget.value)} />
        </label>
        {button(-1, words.takePoints())}
        {button(1, words.givePoints())}
      </div>
    </>
  );
}
