import { type Signal, signal } from '@preact/signals';
import { redirect } from '../router.ts';

/** The address that someone was turned away from, until they leave the sign-in page. */
export const turnedAwayFrom: Signal<string | null> = signal(null);

export function sendToSignIn(): void {
  // Several requests can be refused at once. After the first has redirected, the others must not overwrite the address.
  if (!location.pathname.startsWith('/trees')) return;
  turnedAwayFrom.value = location.pathname + location.hash;
  redirect('/owner');
}
