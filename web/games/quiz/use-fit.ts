import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const SCALES = ['1', '0.93', '0.86', '0.8', '0.74', '0.68', '0.6', '0.52'];

/** Shrinks a text until its parent need not scroll. It measures, since the length of maths does not tell its height. */
export function useFit(): RefObject<HTMLParagraphElement | null> {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const text = paragraph.current;
    const frame = text?.parentElement;
    if (!text || !frame) return;
    let pending = 0;
    const fit = (): void => {
      for (const scale of SCALES) {
        text.style.zoom = scale;
        if (frame.scrollHeight <= frame.clientHeight + 1 && frame.scrollWidth <= frame.clientWidth + 1) return;
      }
    };
    // Resizing inside the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(fit);
    });
    observer.observe(frame);
    observer.observe(text);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(pending);
    };
  }, []);
  return paragraph;
}
