import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/pack-language.ts';
import * as css from './LanguagePicker.module.css';
import { languageChoices, USUAL_LANGUAGE } from './languages.ts';

interface Props {
  language: string | undefined;
  pick(language: string): void;
}

export function LanguagePicker({ language, pick }: Props): JSX.Element {
  const id = useId();
  const picked = language || USUAL_LANGUAGE;
  // The pack's own text stays on the list after another is picked, since there would be no way to type it again.
  const [first] = useState(picked);
  const choices = useMemo(() => languageChoices([first, picked]), [first, picked]);
  return (
    <div class={css.language}>
      <label for={id}>{words.language()}</label>
      <select
        id={id}
        aria-describedby={`${id}-hint`}
        value={picked}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {choices.map(([tag, name]) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
      <p id={`${id}-hint`} class="hint">
        {words.hint()}
      </p>
    </div>
  );
}
