import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MuteButton } from './MuteButton.tsx';
import * as css from './Page.module.css';
import { type Layout, usePage } from './use-page.ts';

interface Props {
  /** Only the landing page has none. */
  title?: string;
  layout?: Layout;
  theme?: boolean;
  /** Goes in the top bar, after the brand. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every page outside a room. */
export function Page({ title, layout = 'stage', theme = false, bar, children }: Props): JSX.Element {
  usePage(title, layout, theme);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`${css.page} spotlit`} data-part="page">
      <header class="top-bar">
        {title && (
          <a class="brand" href="/">
            Primetime
          </a>
        )}
        {bar}
        {layout === 'stage' && <MuteButton />}
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
