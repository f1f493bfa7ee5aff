import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import * as css from './Forms.module.css';
import { tokenOfCode } from './pairing.ts';

interface Props {
  label: string;
  button: string;
  pair(token: string): Promise<boolean>;
}

/** Takes the code that another device shows. It is that device's token, so it is masked: this may be projected. */
export function CodeForm({ label, button, pair }: Props): JSX.Element {
  const [code, setCode] = useState('');
  const [note, setNote] = useState('');
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const token = tokenOfCode(code);
    setNote(token ? '' : words.badCode());
    if (!token || !(await pair(token))) return;
    setCode('');
    setNote(words.codeSent());
  }
  return (
    <form class={css.form} onSubmit={submit}>
      <label>
        {label}
        <input
          type="password"
          autocomplete="one-time-code"
          value={code}
          onInput={(e) => setCode(e.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {button}
      </button>
      <p class="hint" role="status">
        {note}
      </p>
    </form>
  );
}
