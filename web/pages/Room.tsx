import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/room.ts';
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
      <Page key="gone" title={words.offAir()} layout={session.layout}>
        <Notice heading={seatLost ? words.out() : words.gone()} text={seatLost ? words.whyOut() : words.whyGone()}>
          <a class="button primary" href={seatLost ? `/join#${code}` : '/join'}>
            {seatLost ? words.rejoin() : words.enter()}
          </a>
          <a class="button" href="/new">
            {words.newGame()}
          </a>
        </Notice>
      </Page>
    );
  }
  if (view) return <Show session={session} view={view} />;
  return (
    <Page title={words.tuning()} layout={session.layout}>
      <TuningIn online={session.online.value} />
    </Page>
  );
}
