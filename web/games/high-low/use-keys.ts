import { useLayoutEffect } from 'preact/hooks';

/** Single keys, by their lower-case names. They do nothing while a dialog is open. */
export function useKeys(keys: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const press = keys[event.key.toLowerCase()];
      if (!press || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (!event.repeat) press();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
