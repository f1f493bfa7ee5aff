import { useEffect, useMemo } from 'preact/hooks';
import type { Feedback } from '../../shared/school/contract/replies.ts';
import { quietClient } from '../api.ts';
import { asPupil } from '../pupil/current.ts';
import type { Pupil } from '../pupil/sign-in.ts';
import { realTimers } from '../room/connection/timers.ts';
import { deviceStore } from '../storage.ts';
import { createOutbox, type KeptAnswer, type Outbox } from './outbox.ts';

/** Runs whenever the connection comes back, or the page comes back into sight. */
export function useReturn(run: () => void): void {
  useEffect(() => {
    const leaving = new AbortController();
    for (const type of ['online', 'visibilitychange']) {
      addEventListener(type, () => document.hidden || run(), { signal: leaving.signal, capture: true });
    }
    return () => leaving.abort();
  });
}

/** Sends this pupil's answers, those from earlier visits too, for as long as the component is on the page. */
export function useOutbox(pupil: Pupil): Outbox {
  function post({ assignment, key, answer }: KeptAnswer): Promise<Feedback> {
    const call = { path: `/assignments/${assignment}/answer`, json: answer, headers: { 'idempotency-key': key } };
    return asPupil(pupil, { method: 'POST', ...call }, quietClient);
  }
  const outbox = useMemo(
    () => createOutbox({ pupil: pupil.id, store: deviceStore, timers: realTimers, now: () => Date.now(), post }),
    [pupil.pass],
  );
  useReturn(outbox.flush);
  useEffect(() => {
    outbox.flush();
    return outbox.stop;
  }, [outbox]);
  return outbox;
}
