// A new device makes up a code and shows it. Once the host has typed it, the code is that device's token.
import type { View } from '../../shared/games/views.ts';
import { problemOf } from '../api.ts';
import { quietClient } from '../room/connection/config.ts';
import { deviceStore, tabStore } from '../storage.ts';

/** With no vowels, a code cannot spell a word. There are 16, so that a random byte picks each equally often. */
const LETTERS = 'BCDFGHJKMNPRSTWX';
const LENGTH = 12;
const POLL_MS = 1500;

/** Such as `KTBW RMHC XPDS`. */
function makePairingCode(): string {
  const letters = [...crypto.getRandomValues(new Uint8Array(LENGTH))].map((byte) => LETTERS[byte % LETTERS.length]);
  return letters.join('').replace(/(.{4})(?=.)/g, '$1 ');
}

/** This tab's code for the room. It outlives a reload, since the host may be halfway through typing it. */
export function pairingCodeFor(room: string): string {
  const code = tabStore.read<string>(`pairing.${room}`) ?? makePairingCode();
  tabStore.write(`pairing.${room}`, code);
  return code;
}

/** The token that a code stands for, whatever its case and spacing. Null if no device could have shown it. */
export function tokenOfCode(code: string): string | null {
  const token = code.toUpperCase().replace(/[\s-]/g, '');
  return token.length === LENGTH && [...token].every((letter) => LETTERS.includes(letter)) ? token : null;
}

export interface Paired {
  token: string;
  /** Its `you` says who this device now is. */
  view: View;
}

/** Waits until the room accepts the code. Gives null once `signal` is aborted, and throws if there is no such room. */
export async function awaitPairing(room: string, code: string, signal: AbortSignal): Promise<Paired | null> {
  const token = tokenOfCode(code);
  while (token && !signal.aborted) {
    try {
      const view = await quietClient.view(room, token);
      if (signal.aborted) return null;
      tabStore.write(`pairing.${room}`, undefined);
      return { token, view };
    } catch (error) {
      if (problemOf(error).code === 'not_found') throw error;
    }
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
  return null;
}

/** Whether this browser has opened or paired a console for the room. The view does not say. */
export function hasConsole(code: string): boolean {
  return deviceStore.read<boolean>(`console.${code}`) ?? false;
}

export function noteConsole(code: string): void {
  deviceStore.write(`console.${code}`, true);
}
