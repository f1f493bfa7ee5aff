import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/drop.ts';
import * as css from './DropAnywhere.module.css';

const DRAG_EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const;

/** Makes the whole window take a dropped file. */
export function DropAnywhere({ take }: { take(file: File): void }): JSX.Element | null {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    // A drag enters the next element before it leaves the last, so only a count tells when it has left the window.
    let depth = 0;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'dragenter') depth++;
      if (event.type === 'dragleave') depth = Math.max(0, depth - 1);
      if (event.type === 'drop') depth = 0;
      setOver(depth > 0);
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') take(file);
    }
    for (const name of DRAG_EVENTS) addEventListener(name, follow);
    return () => {
      for (const name of DRAG_EVENTS) removeEventListener(name, follow);
    };
  }, [take]);
  return over ? <p class={`${css.dropAnywhere} headline`}>{words.dropHere()}</p> : null;
}
