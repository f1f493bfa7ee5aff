import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Address, address } from '../router.ts';
import * as css from './Reference.module.css';

interface Props {
  /** An address that ends in this opens the fold and goes to it. */
  id?: string;
  label: ComponentChildren;
  children: ComponentChildren;
}

/** The address that last opened a fold. It stops a fold that reappears in a search from taking the focus again. */
let followed: Address | undefined;

/** Draws its contents only while it is open, since the whole document is thousands of fields. */
export function Fold({ id, label, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const visit = address.value;
  useEffect(() => {
    if (visit.fragment !== id || followed === visit) return;
    followed = visit;
    setOpen(true);
    summary.current?.focus({ preventScroll: true });
    summary.current?.scrollIntoView();
  }, [visit, id]);
  return (
    <details id={id} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>{label}</summary>
      {open && <div class={css.unfolded}>{children}</div>}
    </details>
  );
}
