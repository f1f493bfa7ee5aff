import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/encodings.ts';
import * as css from './EncodingPicker.module.css';
import { encodingChoices, tellingWords } from './encodings.ts';

interface Props {
  encoding: string;
  /** What was read, of which a little is shown so that the effect of a choice is in sight. */
  texts: string[];
  pick(encoding: string): void;
}

export function EncodingPicker({ encoding, texts, pick }: Props): JSX.Element {
  const id = useId();
  const [choices] = useState(() => encodingChoices(encoding));
  return (
    <div class={css.encoding}>
      <p id={id}>{words.hint()}</p>
      <select
        aria-label={words.label()}
        aria-describedby={id}
        value={encoding}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {choices.map(([label, name]) => (
          <option key={label} value={label}>
            {name}
          </option>
        ))}
      </select>
      <p class={css.sample} dir="auto">
        {tellingWords(texts).join(' ')}
      </p>
    </div>
  );
}
