import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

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

/** Ignores a key that is still held from the last move. It would press, or type into, whatever has the focus next. */
export function useHeldKeyGuard(): void {
  useEffect(() => {
    let spaceHeld = false;
    const pressedOn = new Map<string, EventTarget | null>();
    function onKeyDown(event: KeyboardEvent): void {
      if (!event.repeat) pressedOn.set(event.code, event.target);
      const typesElsewhere = event.key.length === 1 && pressedOn.get(event.code) !== event.target;
      const isButtonSpace = event.key === ' ' && event.target instanceof HTMLButtonElement;
      if (event.key === ' ') spaceHeld = event.repeat;
      if (event.repeat && (event.key === 'Enter' || isButtonSpace || typesElsewhere)) event.preventDefault();
    }
    // A button is pressed when Space comes up, not when it goes down.
    function onKeyUp(event: KeyboardEvent): void {
      if (event.key === ' ' && spaceHeld) event.preventDefault();
    }
    addEventListener('keydown', onKeyDown, true);
    addEventListener('keyup', onKeyUp, true);
    return () => {
      removeEventListener('keydown', onKeyDown, true);
      removeEventListener('keyup', onKeyUp, true);
    };
  }, []);
}
