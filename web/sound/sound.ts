import { type Signal, signal } from '@preact/signals';
import { deviceStore } from '../storage.ts';
import type { SoundName } from './stings.ts';

export type { SoundName };

export const muted: Signal<boolean> = signal(deviceStore.read<boolean>('muted') ?? false);

let context: AudioContext | undefined;
let player: typeof import('./player.ts') | undefined;
let themeWanted = false;
let thinkingWanted = false;
let isAlone = false;

// Small screens are silent even on a page laid out for the big screen, or a class's phones would all play the theme.
function audible(): boolean {
  const isBig = matchMedia('(min-width: 600px) and (min-height: 450px)').matches;
  return !muted.peek() && (isAlone || (isBig && document.documentElement.dataset.layout !== 'phone'));
}

function syncMusic(): void {
  const wanted = themeWanted ? 'theme' : thinkingWanted ? 'thinking' : undefined;
  if (context) player?.setMusic(context, audible() ? wanted : undefined);
}

/** Browsers only let sound begin inside a touch or a key press, so call this from each. */
export function wakeSound(): void {
  if (!audible() || typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  import('./player.ts').then(
    (loaded) => {
      player = loaded;
      syncMusic();
    },
    // The show goes on without sound.
    () => {},
  );
}

export function play(name: SoundName): void {
  if (context?.state === 'running' && audible()) player?.sting(context, name);
}

/** Somebody who plays by themselves has no big screen to listen to, so even a phone makes its own sound. */
export function playAlone(alone: boolean): void {
  isAlone = alone;
}

export function wantTheme(wanted: boolean): void {
  themeWanted = wanted;
  syncMusic();
}

export function wantThinking(wanted: boolean): void {
  thinkingWanted = wanted;
  syncMusic();
}

export function toggleMute(): void {
  muted.value = !muted.value;
  deviceStore.write('muted', muted.value);
  syncMusic();
  // Closing cuts off a sting that is still ringing.
  context?.close().catch(() => {});
  context = undefined;
  wakeSound();
}
