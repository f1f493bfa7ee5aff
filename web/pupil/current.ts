// The pupil who is signed in to this page. Once this file has loaded it keeps watch, on whichever page the tab goes to.

import { type Signal, signal } from '@preact/signals';
import type { Client } from '../../shared/api/client.ts';
import type { Call } from '../../shared/api/transport.ts';
import { client, problemOf } from '../api.ts';
import { deviceStore, tabStore } from '../storage.ts';
import { forgetSeats } from './seats.ts';
import { createSignIn, type Pupil, type SignedInPupil, type Whose } from './sign-in.ts';

const CHECK_MS = 20_000;

const kept = createSignIn({ device: deviceStore, tab: tabStore, now: () => Date.now(), forget: forgetSeats });

export const currentPupil: Signal<SignedInPupil | undefined> = signal(undefined);

/** Why the last pupil was signed out, if they did not ask to be. */
export const signedOutFor: Signal<'lapsed' | 'replaced' | undefined> = signal(undefined);

function refresh(): void {
  const found = kept.check();
  if (found === 'lapsed') signedOutFor.value = found;
  const pupil = found === 'lapsed' ? undefined : found;
  if (JSON.stringify(pupil) !== JSON.stringify(currentPupil.peek())) currentPupil.value = pupil;
}

export function signPupilIn({ id, name, pass }: Pupil): void {
  kept.enter({ id, name, pass });
  signedOutFor.value = undefined;
  refresh();
}

export function sayWhose(whose: Whose): void {
  kept.settle(whose);
  refresh();
}

export function signPupilOut(reason?: 'replaced'): void {
  kept.leave();
  signedOutFor.value = reason;
  refresh();
}

/** Sends a request with this pupil's pass, and signs them out if it no longer works. */
export async function asPupil<Reply>({ pass }: Pupil, call: Call, through: Client = client): Promise<Reply> {
  try {
    return await through.json<Reply>({ ...call, token: pass });
  } catch (error) {
    refresh();
    if (problemOf(error).status === 401 && currentPupil.peek()?.pass === pass) signPupilOut('replaced');
    throw error;
  }
}

function onTouch(): void {
  refresh();
  kept.touch();
}

refresh();
setInterval(refresh, CHECK_MS);
for (const type of ['storage', 'pageshow', 'visibilitychange']) addEventListener(type, refresh, true);
for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, onTouch, true);
