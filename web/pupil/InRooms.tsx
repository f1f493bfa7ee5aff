import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import words from '../../shared/messages/en/site/pupil-bar.ts';
import { hasAudience } from '../join/admit.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { bdi } from '../parts/text/tags.tsx';
import { claimPass, hostPass } from '../room/connection/passes.ts';
import { redirect } from '../router.ts';
import * as css from './Bar.module.css';
import { currentPupil } from './current.ts';
import { NotYou } from './NotYou.tsx';
import { noteSeat } from './seats.ts';
import type { SignedInPupil } from './sign-in.ts';
import { takeSeat } from './take-seat.ts';

/** Seats the pupil by their pass. A room that is not their class's leaves them to type a name. */
function FindingSeat({ pupil, view }: { pupil: SignedInPupil; view: View }): JSX.Element | null {
  const { code } = view;
  const { reply, error, isMissing } = useReply(() => takeSeat(pupil, code, hasAudience(view)), []);
  useEffect(() => {
    // The join page leaves the history, or Back would only seat them again.
    if (reply) redirect(`/room#${code}`);
  }, [reply]);
  if (error && !isMissing) return <Alert text={error} />;
  return <p role="status">{isMissing ? words.notYourClass() : words.seating({ name: pupil.name, bdi })}</p>;
}

/** On the join page. At a shared device the next child may have sat down, so there it waits to be told. */
function Seating({ view }: { view: View }): JSX.Element | null {
  const pupil = hostPass(view.code) ? undefined : currentPupil.value;
  const [confirmedId, confirm] = useState<string>();
  if (!pupil) return null;
  if (pupil.whose === 'own' || confirmedId === pupil.id)
    return <FindingSeat key={pupil.id} pupil={pupil} view={view} />;
  return (
    <div class="row">
      <button type="button" class={`button primary ${css.joinAs}`} onClick={() => confirm(pupil.id)}>
        <span>{words.joinAs({ name: pupil.name, bdi })}</span>
      </button>
      <NotYou staysOnPage />
    </div>
  );
}

/** In a player's top bar, before and after the game. During it the bar has no room to spare. */
function WayBack({ view: { code, status } }: { view: View }): JSX.Element | null {
  const pupil = currentPupil.value;
  useEffect(() => {
    // A seat that was taken by typing a name is theirs too.
    const seat = pupil && claimPass(code).seats[0];
    if (seat) noteSeat({ code, id: seat.id });
  }, [code, pupil?.id]);
  if (!pupil || status === 'playing') return null;
  return (
    <div class={css.wayBack}>
      <a href="/me">{words.back()}</a>
      <NotYou />
    </div>
  );
}

export default { Seating, WayBack };
