import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice, TuningIn } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { startSession } from '../room/connection/session.ts';
import { Show } from '../room/Show.tsx';

export default function Room({ code }: { code: string }): JSX.Element {
  const [session] = useState(() => startSession(code));
  useEffect(() => session.stop, [session]);
  const view = session.shown.value;
  const gone = session.gone.value;

  if (gone) {
    const seatLost = gone.status === 401;
    return (
      <Page key="gone" title="Off the air" layout={session.layout}>
        <Notice
          heading={seatLost ? 'You are out of the room' : 'This room is off the air'}
          text={
            seatLost
              ? 'The host removed you, or moved your seat to another device. You can join again straight away.'
              : 'The code may be wrong, or the room has expired.'
          }
        >
          <a class="button primary" href={seatLost ? `/join#${code}` : '/join'}>
            {seatLost ? 'Join again' : 'Enter a code'}
          </a>
          <a class="button" href="/new">
            Start a new game
          </a>
        </Notice>
      </Page>
    );
  }
  if (view) return <Show session={session} view={view} />;
  return (
    <Page title="Tuning in" layout={session.layout}>
      <TuningIn online={session.online.value} />
    </Page>
  );
}
