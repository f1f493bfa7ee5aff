import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { JeopardyView } from '../../../shared/games/jeopardy/view-schema.ts';
import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import type { ScreenProps } from '../screen.ts';
import * as css from './Buzzer.module.css';
import { useBuzzers } from './use-buzzer.ts';

/** A key for each seat of a shared device. The first few are far apart on the keyboard, and none picks a choice. */
const SEAT_KEYS = 'QPZMTNRU1234567890WYIOSLKJXV';
const AFTER_TAP_MS = 700;

interface BuzzerProps extends ScreenProps<JeopardyView> {
  isOpen: boolean;
}

/** A buzzer for each seat on this device. Give it a `key` for each race. */
export function Buzzer({ view, seats, act, isOpen }: BuzzerProps): JSX.Element {
  const { stateOf, press } = useBuzzers(view, isOpen, act);
  const shared = seats.length > 1;
  const noteTap = useStrayTapGuard();

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, repeat, ctrlKey, metaKey, altKey, target } = event;
      const isPress = key === ' ' || key === 'Enter';
      const elsewhere = isPress ? `dialog, input, a, summary, button:not(.${css.buzzer})` : 'dialog, input';
      if (ctrlKey || metaKey || altKey || (target as Element).closest(elsewhere)) return;
      const seat = seats.find((_, index) => (shared ? SEAT_KEYS[index] === key.toUpperCase() : isPress));
      if (!seat) return;
      event.preventDefault();
      if (!repeat) press(seat.id);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <div class={css.buzzers} data-shared={shared || undefined} onPointerDown={noteTap}>
      {seats.map(({ id, name }, index) => (
        <button
          key={id}
          type="button"
          class={css.buzzer}
          data-state={stateOf(id)}
          disabled={stateOf(id) === 'out' || view.paused}
          onPointerDown={() => press(id)}
          // A keyboard or a screen reader clicks with no pointer.
          onClick={({ detail }) => detail === 0 && press(id)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {words[stateOf(id)]()}{' '}
          {shared ? (
            <small>
              <bdi>{name}</bdi> {SEAT_KEYS[index] && <kbd>{SEAT_KEYS[index]}</kbd>}
            </small>
          ) : (
            <small class={css.buzzerHint}>{words.space()}</small>
          )}
        </button>
      ))}
    </div>
  );
}

/** Blocks taps for a moment after the buzzer goes, or a player still tapping it would hit a choice or Pass. */
function useStrayTapGuard(): () => void {
  const tappedAt = useRef(-Infinity);
  useLayoutEffect(
    () => () => {
      const left = tappedAt.current + AFTER_TAP_MS - performance.now();
      if (left <= 0) return;
      document.body.classList.add(css.afterBuzz);
      setTimeout(() => document.body.classList.remove(css.afterBuzz), left);
    },
    [],
  );
  return () => {
    tappedAt.current = performance.now();
  };
}
