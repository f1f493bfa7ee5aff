import { ApiError } from '../../shared/api/transport.ts';
import type { Pupil, SignedInPupil } from './sign-in.ts';

/**
 * Tries each of a pupil's passes, the one in sight first, since neither a room's code nor a homework's address tells its
 * class. If none fits, the refusal is the first one's.
 */
export async function withFittingPass<Reply>(
  pupil: SignedInPupil,
  ask: (held: Pupil) => Promise<Reply>,
): Promise<Reply> {
  const refusals: unknown[] = [];
  for (const held of [pupil, ...pupil.passes.filter(({ id }) => id !== pupil.id)]) {
    try {
      return await ask(held);
    } catch (error) {
      if (!(error instanceof ApiError && [401, 404].includes(error.problem.status))) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}
