import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Focuses the element when it appears, and again whenever `when` turns true. */
export function useFocus<Target extends HTMLElement>(when = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    // An open dialog keeps the focus, since the host may be using it.
    if (when && !document.querySelector('dialog[open]')) target.current?.focus({ preventScroll: true });
  }, [when]);
  return target;
}

/** Listens for keys anywhere on the page. Those pressed with Ctrl, Cmd or Alt are left to the browser. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!event.ctrlKey && !event.metaKey && !event.altKey) handle(event);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
