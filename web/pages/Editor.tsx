import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/editor.ts';
import { Workspace } from '../editor/Workspace.tsx';
import { type LocalPack, readDraft } from '../library/drafts.ts';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';

function Draft({ id }: { id: string }): JSX.Element {
  const [draft, setDraft] = useState<LocalPack | 'loading' | 'missing'>('loading');
  useEffect(() => {
    readDraft(id).then(
      (found) => setDraft(found ?? 'missing'),
      () => setDraft('missing'),
    );
  }, [id]);
  if (draft === 'loading') return <Loading />;
  if (draft !== 'missing') return <Workspace draft={draft} />;
  return (
    <Notice heading={words.noDraft()} text={words.noDraftWhy()}>
      <a class="button primary" href="/packs">
        {words.allPacks()}
      </a>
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
