import type { PupilHome } from '../../shared/school/contract/replies.ts';
import type { Outbox } from '../homework/outbox.ts';
import { useReturn } from '../homework/use-outbox.ts';
import { type Refreshable, useRefresh, useReply } from '../parts/requests/use-reply.ts';
import { asPupil } from './current.ts';
import type { Pupil } from './sign-in.ts';

/** A pass's class and homework. It is asked for again when an answer gets through, or the pupil comes back. */
export function useHome(pupil: Pupil, outbox: Outbox): Refreshable<PupilHome> {
  const home = useReply(() => asPupil<PupilHome>(pupil, { path: '/me' }), []);
  useRefresh(home.refresh, [outbox.delivered.value]);
  useReturn(home.refresh);
  return home;
}
