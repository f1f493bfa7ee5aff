import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/read-aloud.ts';
import { showNotice } from '../api.ts';
import { deviceStore } from '../storage.ts';
import { trouble, voices, wakeVoice } from './device.ts';
import { nameOfLanguage, voiceFor } from './voices.ts';

const STORE_KEY = 'read-aloud';

export interface Voice {
  voice: SpeechSynthesisVoice | undefined;
  /** Undefined while the browser may still be listing its voices. */
  canSpeak: boolean | undefined;
  /** The sentence that says so, if the device has no voice for the language. */
  noVoice: string | undefined;
  /** That, or whatever else is wrong. */
  fault: string | undefined;
  /** Whether reading aloud is switched on for this device. */
  isWanted: boolean;
  want(on: boolean): void;
}

/** This device's voice for a pack's language. `isAsked` says that a room wants it to read, whatever its own switch says. */
export function useVoice(packLanguage: string | undefined, isAsked = false): Voice {
  const [isWanted, setWanted] = useState(() => deviceStore.read<boolean>(STORE_KEY) ?? false);
  const pageLanguage = document.documentElement.lang;
  const language = packLanguage || pageLanguage;
  const voice = voices.value && voiceFor(voices.value, language, navigator.language);
  const canSpeak = voices.value && voice !== undefined && trouble.value !== 'refused';
  const isMute = voices.value && !voice;
  const noVoice = isMute ? words.noVoice({ language: nameOfLanguage(language, pageLanguage) }) : undefined;
  const fault = noVoice ?? (trouble.value ? words[trouble.value]() : undefined);
  useEffect(() => {
    if (fault && isWanted) showNotice(fault);
  }, [fault]);
  useTouchToWake(isWanted || isAsked);

  function want(on: boolean): void {
    if (on) wakeVoice();
    setWanted(on);
    deviceStore.write(STORE_KEY, on);
  }

  return { voice, canSpeak, noVoice, fault, isWanted, want };
}

/** A switch that was left on has had no tap on this page, so any other tap or key must do. */
function useTouchToWake(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const over = new AbortController();
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeVoice, { signal: over.signal });
    return () => over.abort();
  }, [isOn]);
}
