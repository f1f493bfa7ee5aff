import type { JSX } from 'preact';
import * as css from './Name.module.css';
import { useFit } from './use-fit.ts';

/** A name in a tight place. It shrinks, and wraps between words, since two names may differ only at their ends. */
export function Name({ name }: { name: string }): JSX.Element {
  return (
    <bdi ref={useFit<HTMLElement>(name, true)} class={css.name}>
      <span>{name}</span>
    </bdi>
  );
}
