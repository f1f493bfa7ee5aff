import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/site/off-air.ts';
import { awaitAdmission } from '../console/pairing.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { KEY_STAND_IN } from '../teacher-key.ts';
import { keepPass, keepTabPass, SCREEN_PASS, watchToken } from './connection/passes.ts';
import type { Session } from './connection/session.ts';

interface Props {
  code: string;
  session: Session;
  problem: Problem;
  /** Connects again, as when the host has brought this device's player back. */
  back(): void;
}

/** How long a phone that is left on this page keeps asking whether its player is back. */
const PATIENCE_MS = 10 * 60_000;
/** A whole audience may have been cleared, so its phones ask no more often than they did during the game. */
const MEMBER_POLL_MS = 10_000;

function Out({ code, session: { pass, shown }, back }: Props): JSX.Element {
  const [listening, setListening] = useState(true);
  useEffect(() => {
    if (!listening) return;
    // The pass is out of the device's list, but this tab must go on waiting after a reload.
    keepTabPass(code, pass);
    const leaving = new AbortController();
    const timer = setTimeout(() => setListening(false), PATIENCE_MS);
    const everyMs = shown.peek()?.audience ? MEMBER_POLL_MS : undefined;
    awaitAdmission(code, watchToken(pass) ?? '', leaving.signal, everyMs).then(
      (view) => {
        if (!view) return;
        keepPass(code, pass);
        back();
      },
      () => setListening(false),
    );
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [listening]);
  return (
    <Notice heading={words.out()} text={words.whyOut()}>
      {!listening && <Button onClick={() => setListening(true)}>{words.lookAgain()}</Button>}
      <a class="button primary" href={`/join#${code}`}>
        {words.rejoin()}
      </a>
    </Notice>
  );
}

/** The teacher's key was tried on a room that it does not host, which anyone may still watch. */
function AsBigScreen({ code, back }: Props): JSX.Element {
  useEffect(() => {
    keepTabPass(code, SCREEN_PASS);
    back();
  }, []);
  return <Loading />;
}

function Reason(props: Props): JSX.Element {
  const { problem, session } = props;
  const byKey = session.pass.hostToken === KEY_STAND_IN;
  if (byKey && !session.shown.peek()) return <AsBigScreen {...props} />;
  if (problem.status !== 401) {
    return (
      <Notice heading={words.gone()} text={words.whyGone()}>
        <a class="button primary" href="/join">
          {words.enter()}
        </a>
        <a class="button" href="/new">
          {words.newGame()}
        </a>
      </Notice>
    );
  }
  if (!byKey) return <Out {...props} />;
  return (
    <Notice heading={words.signedOut()} text={words.whySignedOut()}>
      <a class="button primary" href="/teacher">
        {words.signIn()}
      </a>
    </Notice>
  );
}

/** The room has gone, or this device's place in it. */
export default function OffAir(props: Props): JSX.Element {
  return (
    <Page title={words.title()} layout={props.session.layout}>
      <Reason {...props} />
    </Page>
  );
}
