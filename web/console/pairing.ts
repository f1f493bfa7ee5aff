// A new device makes up a code and shows it. Once the host has typed it, the code is that device's token.

import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import { problemOf, quietClient } from '../api.ts';
import type { Pass } from '../room/connection/passes.ts';
import { deviceStore, tabStore } from '../storage.ts';

/** With no vowels, a code cannot spell a word. There are 16, so that a random byte picks each equally often. */
const LETTERS = 'BCDFGHJKMNPRSTWX';
const RANDOM_LETTERS = 12;
const CHECK_LETTERS = 3;
/** The largest prime that three letters can hold. One wrong letter, or two swapped, always changes the remainder. */
const CHECK_PRIME = 4093;
const POLL_MS = 1500;

/** The letters with their check letters after them, so that a slip in typing gives no code at all. */
function withCheck(letters: string): string {
  const number = [...letters].reduce((total, letter) => total * LETTERS.length + LETTERS.indexOf(letter), 0);
  const digits = (number % CHECK_PRIME).toString(LETTERS.length).padStart(CHECK_LETTERS, '0');
  return letters + [...digits].map((digit) => LETTERS[Number.parseInt(digit, LETTERS.length)]).join('');
}

/** Three groups of five letters. */
export function makePairingCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(RANDOM_LETTERS));
  const letters = [...bytes].map((byte) => LETTERS[byte % LETTERS.length]).join('');
  return withCheck(letters).replace(/(.{5})(?=.)/g, '$1 ');
}

/** This tab's code for the room. It outlives a reload, since the host may be halfway through typing it. */
function pairingCodeFor(room: string): string {
  const kept = tabStore.read<string>(`pairing.${room}`) ?? '';
  const code = tokenOfCode(kept) ? kept : makePairingCode();
  tabStore.write(`pairing.${room}`, code);
  return code;
}

/** The token that a code stands for, whatever its case and spacing. Null if no device could have shown it. */
export function tokenOfCode(code: string): string | null {
  const token = code.toUpperCase().replace(/[\s-]/g, '');
  const isWellFormed =
    token.length === RANDOM_LETTERS + CHECK_LETTERS && [...token].every((one) => LETTERS.includes(one));
  return isWellFormed && withCheck(token.slice(0, RANDOM_LETTERS)) === token ? token : null;
}

function passOf({ players, you, audience }: View, token: string): Pass {
  const own = audience ?? players.find(({ id }) => id === you?.id);
  return you && own ? { seats: [{ id: you.id, name: own.name, token }] } : { hostToken: token, seats: [] };
}

/** Waits until the room accepts the token. Gives null once `signal` is aborted, and throws if there is no such room. */
export async function awaitAdmission(
  room: string,
  token: string,
  signal: AbortSignal,
  everyMs: number = POLL_MS,
): Promise<View | null> {
  while (!signal.aborted) {
    try {
      const view = await quietClient.view(room, token);
      return signal.aborted ? null : view;
    } catch (error) {
      if (problemOf(error).code === 'not_found') throw error;
    }
    await new Promise((wake) => setTimeout(wake, everyMs));
  }
  return null;
}

async function awaitPairing(room: string, code: string, signal: AbortSignal): Promise<Pass | null> {
  const token = tokenOfCode(code);
  const view = token && (await awaitAdmission(room, token, signal));
  if (!view) return null;
  tabStore.write(`pairing.${room}`, undefined);
  return passOf(view, token);
}

/** Gives the code to show, and calls `enter` once the host has typed it. An `error` means that the room is gone. */
export function usePairing(room: string, enter: (pass: Pass) => void): { pairingCode: string; error: string } {
  const [pairingCode] = useState(() => pairingCodeFor(room));
  const [error, setError] = useState('');
  useEffect(() => {
    const leaving = new AbortController();
    awaitPairing(room, pairingCode, leaving.signal).then(
      (pass) => pass && enter(pass),
      (failure: unknown) => setError(problemOf(failure).detail),
    );
    return () => leaving.abort();
  }, [room, pairingCode]);
  return { pairingCode, error };
}

/** Whether this browser has opened or paired a console for the room. The view does not say. */
export function hasConsole(code: string): boolean {
  return deviceStore.read<boolean>(`console.${code}`) ?? false;
}

export function noteConsole(code: string): void {
  deviceStore.write(`console.${code}`, true);
}
