import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { problemOf } from '../api.ts';
import { keepPass, keepTabPass } from '../room/connection/passes.ts';
import { asPupil, currentPupil } from './current.ts';
import { noteSeat } from './seats.ts';
import type { SignedInPupil } from './sign-in.ts';

/** Gets the pupil's own seat in a room of their class, or else a place in its audience. False if they have signed out since. */
export async function takeSeat(pupil: SignedInPupil, code: string, takesAudience: boolean): Promise<boolean> {
  const ask = (place: string): Promise<SeatGrant> =>
    asPupil(pupil, { method: 'POST', path: `/rooms/${code}/${place}`, json: {} });
  const seat = await ask('players').catch((error: unknown) => {
    if (takesAudience && problemOf(error).code === 'room_full') return ask('audience');
    throw error;
  });
  if (currentPupil.peek()?.id !== pupil.id) return false;
  // A shared device would offer a seat that it kept to whoever came next. The pass gets it back anyway.
  (pupil.whose === 'own' ? keepPass : keepTabPass)(code, { seats: [seat] });
  noteSeat({ code, id: seat.id });
  return true;
}
