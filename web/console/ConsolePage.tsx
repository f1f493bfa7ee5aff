import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import { TuningIn } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { hostPass, type Pass } from '../room/connection/passes.ts';
import { startSession } from '../room/connection/session.ts';
import { roomProps } from '../room/screen-props.ts';
import { Console } from './Console.tsx';
import { noteConsole } from './known.ts';
import { Unpaired } from './Unpaired.tsx';

export default function ConsolePage({ code }: { code: string }): JSX.Element {
  const [pass, setPass] = useState(() => hostPass(code));
  if (!pass) return <Unpaired code={code} paired={setPass} />;
  return <Connected code={code} pass={pass} lost={() => setPass(undefined)} />;
}

function Connected({ code, pass, lost }: { code: string; pass: Pass; lost(): void }): JSX.Element {
  const [session] = useState(() => startSession(code, pass));
  useEffect(() => {
    noteConsole(code);
    return session.stop;
  }, [session]);
  const gone = session.gone.value;
  useEffect(() => {
    if (gone) lost();
  }, [gone]);
  const view = session.shown.value;
  const online = session.online.value;
  if (view) return <Console {...roomProps(session, view)} online={online} />;
  return (
    <Page title={words.title()} layout="phone">
      <TuningIn online={online} />
    </Page>
  );
}
