import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/editor.ts';
import { Workspace } from '../editor/Workspace.tsx';
import { readDraft } from '../library/drafts.ts';
import { useTeacherKey } from '../library/news.ts';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { comeBackHere } from '../sign-in/destination.ts';

function Draft({ id }: { id: string }): JSX.Element {
  const key = useTeacherKey();
  const { reply, error } = useReply(async () => ({ draft: await readDraft(id) }), [id, key]);
  if (!reply && !error) return <Loading />;
  if (reply?.draft) return <Workspace draft={reply.draft} />;
  return (
    <Notice heading={words.noDraft()} text={key ? words.noDraftWhy() : words.noDraftOrLocked()}>
      <a class="button primary" href="/packs">
        {words.allPacks()}
      </a>
      {!key && (
        <a class="button" href="/sign-in" onClick={comeBackHere}>
          {words.signIn()}
        </a>
      )}
    </Notice>
  );
}

export default function Editor({ id }: { id: string }): JSX.Element {
  return (
    <Page title={words.editPack()} layout="phone">
      <Draft key={id} id={id} />
    </Page>
  );
}
