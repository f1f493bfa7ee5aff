import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-out.ts';
import { keepTabDrafts, tabDrafts } from '../library/draft-store.ts';
import { lockedDrafts } from '../library/drafts.ts';
import { useNews } from '../library/news.ts';
import { Button } from '../parts/controls/Button.tsx';
import { ConfirmButton } from '../parts/controls/ConfirmButton.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { forgetRoom, recentRooms } from '../report/recent-rooms.ts';
import { keepPass, SCREEN_PASS } from '../room/connection/passes.ts';
import { wasKeyRefused } from './identity.ts';
import { guardUnsaved, lessonEnding } from './lesson/lesson.ts';
import * as css from './SignIn.module.css';
import { discard, justLeft } from './sign-out.ts';

async function forgetRooms(): Promise<void> {
  for (const { code } of recentRooms()) {
    forgetRoom(code);
    // Otherwise Back would find the host's pass in this tab's history.
    keepPass(code, SCREEN_PASS);
  }
}

/** Why nobody is signed in, if somebody was. */
function departure(): string | undefined {
  if (justLeft.value) return words.signedOut();
  const ending = lessonEnding();
  if (ending) return words.lessonEnded(ending);
  return wasKeyRefused() ? words.keyRefused() : undefined;
}

function HiddenPacks({ text, count, erase }: { text: string; count: number; erase(): void }): JSX.Element {
  async function run(): Promise<boolean> {
    erase();
    return true;
  }
  return (
    <div class={`waiting ${css.news}`}>
      <p>{text}</p>
      <ConfirmButton
        label={words.discardHidden()}
        question={words.askDiscard({ count })}
        hint={words.discardLoses()}
        no={words.keep()}
        yes={words.confirmDiscard()}
        run={run}
      />
    </div>
  );
}

/** What a browser still holds once a teacher has gone. None of it may be anywhere else, so it goes only when asked. */
export function Leftovers(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const locked = useReply(lockedDrafts, [changes, useNews()]).reply ?? [];
  const run = useErrands(() => setChanges((count) => count + 1));
  useEffect(guardUnsaved, []);
  const why = departure();
  const inTab = tabDrafts().length;
  const rooms = justLeft.value || wasKeyRefused() ? recentRooms().length : 0;
  return (
    <>
      {why && (
        <p class="waiting" role="status">
          {why}
        </p>
      )}
      {inTab > 0 && (
        <HiddenPacks
          text={words.leftInTab({ count: inTab })}
          count={inTab}
          erase={() => run(async () => keepTabDrafts([]))}
        />
      )}
      {locked.length > 0 && (
        <HiddenPacks
          text={words.locked({ count: locked.length })}
          count={locked.length}
          erase={() => run(() => discard(locked))}
        />
      )}
      {rooms > 0 && (
        <div class={`waiting ${css.news}`}>
          <p>{words.stillHosts({ count: rooms })}</p>
          <Button onClick={() => run(forgetRooms)}>{words.forgetRooms({ count: rooms })}</Button>
        </div>
      )}
    </>
  );
}
