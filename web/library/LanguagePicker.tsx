import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { dependsOnLanguage } from '../../shared/judge/text/figures.ts';
import words from '../../shared/messages/en/site/pack-language.ts';
import { decimalMarkOf } from '../editor/tolerance.ts';
import * as css from './LanguagePicker.module.css';
import { languageChoices, USUAL_LANGUAGE } from './languages.ts';

interface Props {
  language: string | undefined;
  /** The pack's answers. */
  answers: string[];
  pick(language: string): void;
}

/** The first number that the language takes for thousands, though its author may have meant a decimal point. */
function doubtfulNumber(answers: string[], language: string): string | undefined {
  if (decimalMarkOf(language) === '.') return undefined;
  const numbers = answers.flatMap((answer) => /\d[\d.,]*\d/.exec(answer) ?? []);
  return numbers.find((figures) => dependsOnLanguage(figures) && figures.includes('.'));
}

export function LanguagePicker({ language, answers, pick }: Props): JSX.Element {
  const id = useId();
  const picked = language || USUAL_LANGUAGE;
  // The pack's own text stays on the list after another is picked, since there would be no way to type it again.
  const [first] = useState(picked);
  const choices = useMemo(() => languageChoices([first, picked]), [first, picked]);
  const doubtful = doubtfulNumber(answers, picked);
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
        {words.hint()}{' '}
        <strong role="status">
          {doubtful &&
            words.thousands({
              written: doubtful,
              read: doubtful.replace('.', ''),
              decimal: doubtful.replace('.', ','),
            })}
        </strong>
      </p>
    </div>
  );
}
