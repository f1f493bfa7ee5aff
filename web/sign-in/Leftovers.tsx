import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/sign-out.ts';
import { keepTabDrafts, tabDrafts } from '../library/draft-store.ts';
import { holdsWork, type LocalPack, listDrafts, lockedDrafts } from '../library/drafts.ts';
import { useNews } from '../library/news.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { recentRooms, stopHosting } from '../report/recent-rooms.ts';
import { giveBackHidden } from './found-drafts.ts';
import { wasKeyRefused } from './identity.ts';
import { guardUnsaved, lessonEnding } from './lesson/lesson.ts';
import * as css from './SignIn.module.css';
import { discard, justLeft } from './sign-out.ts';

/** Why nobody is signed in, if somebody was. */
function departure(): string | undefined {
  if (justLeft.value) return words.signedOut();
  const ending = lessonEnding();
  if (ending) return words.lessonEnded(ending);
  return wasKeyRefused() ? words.keyRefused() : undefined;
}

function HiddenPacks({ text, count, erase }: { text: string; count: number; erase(): Promise<void> }): JSX.Element {
  return (
    <div class={`waiting ${css.news}`}>
      <p>{text}</p>
      <AskButton
        label={words.discardHidden()}
        heading={words.askDiscard({ count })}
        hint={words.discardLoses()}
        yes={words.confirmDiscard()}
        look="danger"
        run={erase}
      />
    </div>
  );
}

async function forgetTabDrafts(): Promise<void> {
  keepTabDrafts([]);
}

async function forgetRooms(): Promise<void> {
  for (const { code } of recentRooms()) stopHosting(code);
}

async function draftsLeft(): Promise<{ locked: LocalPack[]; visitors: number }> {
  await giveBackHidden();
  return { locked: await lockedDrafts(), visitors: (await listDrafts()).filter(holdsWork).length };
}

/** What a browser still holds once a teacher has gone. None of it may be anywhere else, so it goes only when asked. */
export function Leftovers(): JSX.Element {
  const { reply, refresh } = useReply(draftsLeft, [useNews()]);
  const { locked = [], visitors = 0 } = reply ?? {};
  const run = useErrands(refresh);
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
      {justLeft.value && visitors > 0 && <p class="waiting">{words.visitorsStay({ count: visitors })}</p>}
      {inTab > 0 && (
        <HiddenPacks
          text={words.leftInTab({ count: inTab })}
          count={inTab}
          erase={() => forgetTabDrafts().then(refresh)}
        />
      )}
      {locked.length > 0 && (
        <HiddenPacks
          text={words.locked({ count: locked.length })}
          count={locked.length}
          erase={() => discard(locked).then(refresh)}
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
