import type { ComponentChildren, JSX } from 'preact';
import * as css from './LongPage.module.css';

export interface LongPageProps {
  heading: string;
  back?: { href: string; label: string };
  facts?: (string | false | undefined)[];
  actions?: ComponentChildren;
  width?: 'narrow' | 'wide';
  children: ComponentChildren;
}

/** A page's heading, with the way back and its main buttons, over its panels. */
export function LongPage({ heading, back, facts, actions, width, children }: LongPageProps): JSX.Element {
  return (
    <div class={css.frame} data-width={width} data-part="long-page">
      <header class={css.bar}>
        <div>
          {back && (
            <a class={css.back} href={back.href}>
              <bdi>{back.label}</bdi>
            </a>
          )}
          <h1>
            <bdi>{heading}</bdi>
          </h1>
          {facts && <p class="hint">{facts.filter(Boolean).join(' · ')}</p>}
        </div>
        {actions}
      </header>
      {children}
    </div>
  );
}
