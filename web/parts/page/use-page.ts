import { useLayoutEffect } from 'preact/hooks';
import { wantTheme } from '../../sound/sound.ts';

export type Layout = 'stage' | 'phone';

/** What a page sets outside itself: the tab's title, the scale of the root, and the music. */
export function usePage(title: string | undefined, layout: Layout, theme: boolean): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Primetime` : 'Primetime';
    document.documentElement.dataset.layout = layout;
    wantTheme(theme);
  }, [title, layout, theme]);
}
