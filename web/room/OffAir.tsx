import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/site/off-air.ts';
import { awaitAdmission } from '../console/pairing.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { keepPass, keepTabPass, watchToken } from './connection/passes.ts';
import type { Session } from './connection/session.ts';

interface Props {
  code: string;
  session: Session;
  problem: Problem;
  /** The host has brought this device's player back. */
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

/** The room has gone, or this device's place in it. */
export default function OffAir(props: Props): JSX.Element {
  return (
    <Page title={words.title()} layout={props.session.layout}>
      {props.problem.status === 401 ? (
        <Out {...props} />
      ) : (
        <Notice heading={words.gone()} text={words.whyGone()}>
          <a class="button primary" href="/join">
            {words.enter()}
          </a>
          <a class="button" href="/new">
            {words.newGame()}
          </a>
        </Notice>
      )}
    </Page>
  );
}
