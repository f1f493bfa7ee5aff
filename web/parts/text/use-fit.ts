import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const STEP = 0.93;
const SMALLEST = 0.3;

/**
 * Lowers an element's `--fit` from 1 until neither it nor a child of it has to scroll or clip. Its style sheet says what shrinks
 * with that. It measures, since the length of maths or of a poem does not tell its height. Only height counts, unless `sideways`.
 */
export function useFit<Frame extends HTMLElement>(content: unknown, sideways?: boolean): RefObject<Frame | null> {
  const ref = useRef<Frame>(null);
  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    const scrolls = (box: Element): boolean =>
      (box.scrollHeight > box.clientHeight + 1 || (sideways === true && box.scrollWidth > box.clientWidth)) &&
      getComputedStyle(box).overflowY !== 'visible';
    const fit = (): void => {
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        frame.style.setProperty('--fit', String(scale));
        if (![frame, ...frame.children].some(scrolls)) return;
      }
    };
    let pending = 0;
    // Resizing inside the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(fit);
    });
    for (const box of [frame, ...frame.querySelectorAll(':scope > *, :scope > * > *')]) observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(pending);
    };
  }, [content]);
  return ref;
}
