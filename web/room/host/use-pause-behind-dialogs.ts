import { useEffect, useRef, useState } from 'preact/hooks';
import { openDialogs } from '../../parts/controls/Dialog.tsx';
import { upcoming } from '../time/suspense.ts';
import type { HostProps } from './host-buttons.tsx';

/** A dialog on the big screen hides the question, so the game is paused while one is open. */
export function usePauseBehindDialogs({ view, act }: HostProps): void {
  const isOpen = openDialogs.value > 0;
  const { status, paused } = upcoming.value ?? view;
  const isRunning = status === 'playing' && !paused;
  const asked = useRef(false);
  const [owesResume, setOwesResume] = useState(false);

  useEffect(() => {
    if (isOpen && isRunning && !asked.current) {
      asked.current = true;
      void act('pause', {}).then(setOwesResume);
    }
    if (isOpen) return;
    asked.current = false;
    // An effect runs a little after its render, by when the pause may have been answered. That debt must not be cleared.
    if (!owesResume) return;
    if (paused) void act('resume', {});
    setOwesResume(false);
  }, [isOpen, isRunning, owesResume]);
}
