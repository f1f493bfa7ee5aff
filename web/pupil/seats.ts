// The seats that a pupil has taken in rooms while signed in, which the next person at the device must not inherit.

import { devicePasses, dropPass, keepTabPass, SCREEN_PASS } from '../room/connection/passes.ts';
import { address, redirect } from '../router.ts';
import { deviceStore, type Store, tabStore } from '../storage.ts';

const KEY = 'pupil-seats';
/** A device that is one pupil's own may never be signed out, so its list has to end somewhere. */
const MOST = 200;

interface Seat {
  code: string;
  id: string;
}

export function noteSeat(seat: Seat): void {
  for (const store of [deviceStore, tabStore]) {
    const others = (store.read<Seat[]>(KEY) ?? []).filter(({ code, id }) => code !== seat.code || id !== seat.id);
    store.write(KEY, [seat, ...others].slice(0, MOST));
  }
}

function dropFromDevice({ code, id }: Seat): void {
  for (const pass of devicePasses(code)) if (!pass.hostToken && pass.seats[0]?.id === id) dropPass(code, pass);
}

function dropFromTab({ code }: Seat): void {
  // The tab's history has a copy of the seat, which Back would take up if the tab held nothing for the room.
  keepTabPass(code, SCREEN_PASS);
  if (address.peek().fragment === code) redirect('/me');
}

export function forgetSeats(store: Store): void {
  const seats = store.read<Seat[]>(KEY) ?? [];
  store.write(KEY, undefined);
  seats.forEach(store === tabStore ? dropFromTab : dropFromDevice);
}
