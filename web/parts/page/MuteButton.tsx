import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/shell.ts';
import { muted, toggleMute } from '../../sound/sound.ts';

export function MuteButton(): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      data-part="mute"
      aria-label={words.mute()}
      aria-pressed={muted.value}
      onClick={toggleMute}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9h4l5-4v14l-5-4H3z" fill="currentColor" />
        <path d={muted.value ? 'M16 9l6 6m0-6l-6 6' : 'M16 9q2 3 0 6m3-9q5 6 0 12'} />
      </svg>
    </button>
  );
}
