import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import { problemOf } from '../api.ts';
import { keepPass, keepTabPass } from '../room/connection/passes.ts';
import { asPupil, isSignedIn } from './current.ts';
import { withFittingPass } from './fitting-pass.ts';
import { noteSeat } from './seats.ts';
import type { SignedInPupil } from './sign-in.ts';

/** Somebody with the pupil's name may be the pupil, who joined the audience by typing it. */
const NO_SEAT = ['room_full', 'name_taken'];

/** Gets the pupil's own seat in a room of one of their classes, or else a place in its audience. False if they have signed out since. */
export async function takeSeat(pupil: SignedInPupil, code: string, takesAudience: boolean): Promise<boolean> {
  const seat = await withFittingPass(pupil, (held) => {
    const ask = (place: string): Promise<SeatGrant> =>
      asPupil(held, { method: 'POST', path: `/rooms/${code}/${place}`, json: {} });
    return ask('players').catch((error: unknown) => {
      if (takesAudience && NO_SEAT.includes(problemOf(error).code)) return ask('audience');
      throw error;
    });
  });
  if (!isSignedIn(pupil)) return false;
  // A shared device would offer a seat that it kept to whoever came next. The pass gets it back anyway.
  (pupil.whose === 'own' ? keepPass : keepTabPass)(code, { seats: [seat] });
  noteSeat({ code, id: seat.id });
  return true;
}
