import { useEffect } from 'preact/hooks';

/** Below these heights the keyboard must be up. */
const CRAMPED_PX = { upright: 520, sideways: 240 };

/** Tells the style sheet what a phone's keyboard leaves of the screen. On iOS no media query can. */
export function useKeyboardRoom(): void {
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const root = document.documentElement;
    const measure = (): void => {
      const least = CRAMPED_PX[viewport.width < 500 ? 'upright' : 'sideways'];
      // Zooming in shrinks the viewport too, and must not be taken for a keyboard.
      root.toggleAttribute('data-cramped', viewport.height < least && viewport.scale < 1.05);
      root.style.setProperty('--visible-top', `${viewport.offsetTop}px`);
      root.style.setProperty('--visible-height', `${viewport.height}px`);
    };
    const listening = new AbortController();
    for (const type of ['resize', 'scroll']) viewport.addEventListener(type, measure, { signal: listening.signal });
    measure();
    return () => {
      listening.abort();
      root.removeAttribute('data-cramped');
    };
  }, []);
}
