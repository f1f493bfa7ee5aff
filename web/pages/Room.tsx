import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/room.ts';
import { lazy } from '../parts/page/lazy.tsx';
import { TuningIn } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { startSession } from '../room/connection/session.ts';
import { Show } from '../room/Show.tsx';

const OffAir = lazy(() => import('../room/OffAir.tsx'));

export default function Room({ code }: { code: string }): JSX.Element {
  const [session, setSession] = useState(() => startSession(code));
  useEffect(() => session.stop, [session]);
  const view = session.shown.value;
  const gone = session.gone.value;

  function reconnect(): void {
    session.stop();
    setSession(startSession(code));
  }

  if (gone) return <OffAir code={code} session={session} problem={gone} back={reconnect} />;
  if (view) return <Show session={session} view={view} />;
  return (
    <Page title={words.tuning()} layout={session.layout}>
      <TuningIn online={session.online.value} />
    </Page>
  );
}
