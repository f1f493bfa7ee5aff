import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Problem } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/site/off-air.ts';
import { awaitAdmission } from '../console/pairing.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { keepPass, keepTabPass, watchToken } from './connection/passes.ts';
import type { Session } from './connection/session.ts';

interface Props {
  code: string;
  session: Session;
  problem: Problem;
  /** The host has brought this device's seat back. */
  back(): void;
}

/** How long a phone that is left on this page keeps asking whether its seat is back. */
const PATIENCE_MS = 10 * 60_000;

/** The room has gone, or this device's place in it. */
export default function OffAir({ code, session: { pass, layout }, problem, back }: Props): JSX.Element {
  const placeLost = problem.status === 401;
  // A place in the audience is never brought back, and a cleared audience must not keep asking.
  const token = placeLost && pass.seats[0]?.id.startsWith('p') ? watchToken(pass) : undefined;
  useEffect(() => {
    if (!token) return;
    // The pass is out of the device's list, but this tab must go on waiting after a reload.
    keepTabPass(code, pass);
    const leaving = new AbortController();
    const timer = setTimeout(() => leaving.abort(), PATIENCE_MS);
    awaitAdmission(code, token, leaving.signal).then(
      (view) => {
        if (!view) return;
        keepPass(code, pass);
        back();
      },
      // The room has been deleted, so there is nothing to wait for.
      () => {},
    );
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [code, token]);

  const why = placeLost ? (token ? words.whyOut() : words.whyOutForGood()) : words.whyGone();
  return (
    <Page title={words.title()} layout={layout}>
      <Notice heading={placeLost ? words.out() : words.gone()} text={why}>
        <a class="button primary" href={placeLost ? `/join#${code}` : '/join'}>
          {placeLost ? words.rejoin() : words.enter()}
        </a>
        <a class="button" href="/new">
          {words.newGame()}
        </a>
      </Notice>
    </Page>
  );
}
