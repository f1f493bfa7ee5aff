import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.3;
const STEP = 0.94;

function spills(list: Element): boolean {
  return list.scrollHeight > list.clientHeight + 1;
}

/**
 * Sets `--fit` to the largest scale at which every list of names inside fits. It measures the page, because a name's
 * length does not tell its width in every alphabet.
 */
export function useNameSize(): RefObject<HTMLElement | null> {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function measure(): void {
      const lists = [...(frame.current?.querySelectorAll('[data-part="name-tags"]') ?? [])];
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        frame.current?.style.setProperty('--fit', String(scale));
        if (!lists.some(spills)) return;
      }
    }
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  });
  return frame;
}
