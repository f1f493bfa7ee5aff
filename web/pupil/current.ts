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

/** The name of a class whose pass has stopped working, while the pupil is still signed in to others. */
export const lostClass: Signal<string | undefined> = signal(undefined);

function refresh(): void {
  const found = kept.check();
  if (found === 'lapsed') signedOutFor.value = found;
  const pupil = found === 'lapsed' ? undefined : found;
  const last = currentPupil.peek();
  if (JSON.stringify(pupil) !== JSON.stringify(last)) currentPupil.value = pupil;
  if (last && !isSignedIn(last)) {
    // A screen reader could still find the last pupil's question and verdict there.
    document.getElementById('announcements')?.replaceChildren();
    lostClass.value = undefined;
  }
}

export function isSignedIn({ pass }: Pupil): boolean {
  return currentPupil.peek()?.passes.some((held) => held.pass === pass) ?? false;
}

/** With a pass that the device holds already, this changes the class in sight. */
export function signPupilIn({ id, name, pass, class: group }: Pupil, isTheirsToo?: boolean): void {
  kept.enter({ id, name, pass, class: group }, isTheirsToo);
  signedOutFor.value = undefined;
  lostClass.value = undefined;
  refresh();
}

export function sayWhose(whose: Whose): void {
  kept.settle(whose);
  refresh();
}

export function signPupilOut(): void {
  kept.leave();
  signedOutFor.value = undefined;
  refresh();
}

function dropPass(pupil: Pupil): void {
  kept.dropPass(pupil.pass);
  refresh();
  if (currentPupil.peek()) lostClass.value = pupil.class?.name;
  else signedOutFor.value = 'replaced';
}

/** Sends a request with this pupil's pass, and forgets the pass if it no longer works. */
export async function asPupil<Reply>(pupil: Pupil, call: Call, through: Client = client): Promise<Reply> {
  try {
    return await through.json<Reply>({ ...call, token: pupil.pass });
  } catch (error) {
    refresh();
    if (problemOf(error).status === 401 && isSignedIn(pupil)) dropPass(pupil);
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
