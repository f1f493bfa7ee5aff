import type { ComponentChildren, JSX } from 'preact';
import * as css from './Phone.module.css';

/** A rosette under turning rays. It repeats what the words beside it say. */
export function Emblem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class={css.emblem} aria-hidden="true">
      {children}
    </span>
  );
}
