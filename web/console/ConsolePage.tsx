import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/console.ts';
import offAirWords from '../../shared/messages/en/site/off-air.ts';
import { Notice, TuningIn } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { strong } from '../parts/text/tags.tsx';
import { hostPass, keepPass, type Pass } from '../room/connection/passes.ts';
import { startSession } from '../room/connection/session.ts';
import { useHandsGuard } from '../room/hands/hands.ts';
import { roomProps } from '../room/screen-props.ts';
import { navigate } from '../router.ts';
import { KeyAsHost } from '../teacher/KeyAsHost.tsx';
import * as css from './Console.module.css';
import { Console } from './Console.tsx';
import { noteConsole, usePairing } from './pairing.ts';

export default function ConsolePage({ code }: { code: string }): JSX.Element {
  return (
    <KeyAsHost code={code}>
      <PairedOrNot code={code} />
    </KeyAsHost>
  );
}

function PairedOrNot({ code }: { code: string }): JSX.Element {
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
  // Standings come and go within a step, and change what Next does.
  useHandsGuard(`${view?.step} ${view?.console?.nextShows}`);
  if (view)
    return <Console {...roomProps(session, view)} online={online} room={{ code, token: pass.hostToken ?? '' }} />;
  return (
    <Page title={words.title()} layout="phone">
      <TuningIn online={online} />
    </Page>
  );
}

/** Shows this device's code until the host has typed it on the big screen. */
function Unpaired({ code, paired }: { code: string; paired(pass: Pass): void }): JSX.Element {
  const { pairingCode, error } = usePairing(code, (pass) => {
    keepPass(code, pass);
    // The host may have typed the code to hand over a seat instead.
    if (pass.hostToken) paired(pass);
    else navigate(`/room#${code}`);
  });

  return (
    <Page title={words.title()} layout="phone">
      {error ? (
        <Notice heading={offAirWords.gone()} text={offAirWords.whyGone()} />
      ) : (
        <div class={`slip ${css.unpaired}`}>
          <h1 class="headline">{words.heading()}</h1>
          <p>{words.typeCode({ room: code, strong })}</p>
          <p class={`panel ${css.code}`} data-part="console-code">
            {pairingCode}
          </p>
          <p class="hint">{words.keepSecret()}</p>
          <a href={`/join#${code}`}>{words.joinInstead()}</a>
        </div>
      )}
    </Page>
  );
}
