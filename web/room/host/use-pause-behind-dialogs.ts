import { useEffect, useRef, useState } from 'preact/hooks';
import { openDialogs } from '../../parts/controls/Dialog.tsx';
import { DOUBLE_TAP_MS } from '../connection/once.ts';
import { upcoming } from '../time/suspense.ts';
import type { HostProps } from './host-buttons.tsx';

/** A dialog on the big screen hides the question, so a game whose clock is running is paused while one is open. */
export function usePauseBehindDialogs({ view, act }: HostProps): void {
  const isOpen = openDialogs.value > 0;
  const { deadline, paused } = upcoming.value ?? view;
  const asked = useRef(false);
  const [owesResume, setOwesResume] = useState(false);

  useEffect(() => {
    if (isOpen && deadline !== null && !asked.current) {
      // A resume that came sooner after the pause would be dropped as the second half of a double tap.
      const beat = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
      asked.current = true;
      void Promise.all([act('pause', {}), beat]).then(([isPaused]) => setOwesResume(isPaused));
    }
    if (isOpen) return;
    asked.current = false;
    if (owesResume && paused) void act('resume', {});
    setOwesResume(false);
  }, [isOpen, deadline !== null, owesResume]);
}
