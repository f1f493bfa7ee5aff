import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/homework.ts';
import type { Form } from '../../parts/controls/use-form.ts';
import * as css from './Homework.module.css';
import type { Homework } from './requests.ts';

interface Props {
  form: Form;
  /** What it has set. While there is any, it sets no more. */
  homework: Homework | undefined;
  disabled?: boolean;
  label?: string;
  children: string;
}

/** Sets homework in one click. It keeps its size when its words change, so a second click lands on nothing else. */
export function SetButton({ form, homework, disabled, label, children }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const isSet = homework !== undefined;
  const wasSet = useRef(isSet);
  useEffect(() => {
    // Taking the homework back removes the receipt, and with it the button that had the focus.
    if (wasSet.current && !isSet) button.current?.focus();
    wasSet.current = isSet;
  }, [isSet]);
  return (
    <button
      ref={button}
      type="button"
      class={`button ${css.set}`}
      disabled={disabled}
      aria-label={isSet ? undefined : label}
      aria-disabled={isSet}
      aria-busy={form.busy}
      onClick={isSet ? undefined : form.submit}
    >
      <span>{children}</span>
      <span>{words.isSet()}</span>
    </button>
  );
}
