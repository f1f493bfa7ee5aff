import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/owner.ts';
import { listDrafts, lockedDrafts } from '../library/drafts.ts';
import { useNews } from '../library/news.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { forgetRoom, recentRooms } from '../report/recent-rooms.ts';
import { keepPass, SCREEN_PASS } from '../room/connection/passes.ts';
import { discard } from './sign-out.ts';

async function forgetRooms(): Promise<void> {
  for (const { code } of recentRooms()) {
    forgetRoom(code);
    // Otherwise Back would find the host's pass in this tab's history.
    keepPass(code, SCREEN_PASS);
  }
}

/** What a browser still holds once the owner has gone. None of it is anywhere else, so it goes only when asked. */
export function Leftovers({ justLeft }: { justLeft: boolean }): JSX.Element | null {
  const [changes, setChanges] = useState(0);
  const inputs = [changes, useNews()];
  const locked = useReply(lockedDrafts, inputs).reply ?? [];
  const drafts = useReply(listDrafts, inputs).reply?.length ?? 0;
  const rooms = recentRooms().length;
  const run = useErrands(() => setChanges((count) => count + 1));
  if (!justLeft && locked.length === 0) return null;
  return (
    <div class="panel slip">
      {justLeft && <p role="status">{words.signedOut()}</p>}
      {justLeft && drafts > 0 && (
        <p class="hint">{words.draftsStay({ count: drafts, link: (inside) => <a href="/packs">{inside}</a> })}</p>
      )}
      {locked.length > 0 && (
        <>
          <p class="waiting">{words.locked({ count: locked.length })}</p>
          <Button onClick={() => run(() => discard(locked))}>{words.discardLocked()}</Button>
        </>
      )}
      {justLeft && rooms > 0 && (
        <>
          <p class="waiting">{words.stillHosts({ count: rooms })}</p>
          <Button onClick={() => run(forgetRooms)}>{words.forgetRooms({ count: rooms })}</Button>
        </>
      )}
    </div>
  );
}
