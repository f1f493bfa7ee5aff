import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/core/limits.ts';
import words from '../../../shared/messages/en/site/lesson.ts';
import type { Pairing } from '../../../shared/school/contract/replies.ts';
import { client, quietClient } from '../../api.ts';
import { useTeacherKey } from '../../library/news.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { Pending } from '../../parts/page/Notice.tsx';
import { Page } from '../../parts/page/Page.tsx';
import { useReply } from '../../parts/requests/use-reply.ts';
import QrCode from '../../room/invitation/QrCode.tsx';
import { isLoopback, useSiteAddress } from '../../room/invitation/use-site-address.ts';
import { redirect } from '../../router.ts';
import { inLesson } from '../../storage.ts';
import { holderOf } from '../../teacher/requests.ts';
import * as css from './Lesson.module.css';
import { beginLesson, checkStorage, guardUnsaved } from './lesson.ts';

const POLL_MS = 1500;

interface Offer extends Pairing {
  skewMs: number;
}

/** A code lasts a fixed time, so its end also tells the server's time. A classroom computer's own clock is often wrong. */
async function askToPair(): Promise<Offer> {
  checkStorage();
  const pairing = await client.json<Pairing>({ method: 'POST', path: '/pairings' });
  return { ...pairing, skewMs: pairing.endsAt - LIMITS.pairingMinutes * 60_000 - Date.now() };
}

/** Begins the lesson once a teacher has paired the code. Tells whether the code ran out first. */
function useLapse({ key, endsAt, skewMs }: Offer): boolean {
  const [hasLapsed, setLapsed] = useState(false);
  useEffect(() => {
    let isWanted = true;
    async function poll(): Promise<void> {
      if (!isWanted) return;
      const isLastTry = Date.now() + skewMs > endsAt;
      const teacher = await holderOf(key, quietClient).catch(() => undefined);
      if (teacher?.lesson && isWanted) beginLesson(key, teacher, { ...teacher.lesson, skewMs });
      else if (isLastTry) setLapsed(true);
      else setTimeout(poll, POLL_MS);
    }
    setTimeout(poll, POLL_MS);
    return () => {
      isWanted = false;
    };
  }, []);
  return hasLapsed;
}

function Code({ offer, renew }: { offer: Offer; renew(): void }): JSX.Element {
  const site = useSiteAddress('/sign-in/pair');
  if (useLapse(offer)) {
    return (
      <>
        <p class="waiting" role="alert">
          {words.lapsed()}
        </p>
        <Button primary onClick={renew}>
          {words.newCode()}
        </Button>
      </>
    );
  }
  return (
    <div class={`panel ${css.offer}`}>
      <div class={css.qr}>{site && <QrCode text={`${site.href}#${offer.code}`} />}</div>
      <div class={css.steps}>
        <p>
          {words.scan({
            address: site ? site.host + site.pathname : '',
            strong: (inside) => <strong class={css.address}>{inside}</strong>,
          })}
        </p>
        <p class={css.code} data-part="lesson-code">
          {offer.code}
        </p>
        <p class="hint">{words.safeToShow()}</p>
        {site && isLoopback(site) && <p class="hint">{words.localOnly()}</p>}
      </div>
    </div>
  );
}

function Asking(): JSX.Element {
  const { reply: offer, error, refresh: renew } = useReply(askToPair, []);
  useEffect(guardUnsaved, []);
  return (
    <Page title={words.title()} layout="phone">
      <h1 class="headline">{words.title()}</h1>
      {useTeacherKey() && (
        <p class={`waiting ${css.remark}`}>{words.alreadyIn({ link: (inside) => <a href="/teacher">{inside}</a> })}</p>
      )}
      {offer && !error ? <Code key={offer.code} offer={offer} renew={renew} /> : <Pending error={error} />}
      {error && <Button onClick={renew}>{words.newCode()}</Button>}
      <p class={`hint ${css.remark}`}>{words.noPhone({ link: (inside) => <a href="/sign-in">{inside}</a> })}</p>
    </Page>
  );
}

/** The classroom computer's side of pairing. The code may be projected. The key stays in memory, and is never drawn. */
export function AskToPair(): JSX.Element | null {
  useLayoutEffect(() => {
    if (inLesson) redirect('/teacher');
  }, []);
  return inLesson ? null : <Asking />;
}
