import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useForm } from '../parts/controls/use-form.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { counted } from '../parts/text/words.ts';
import { Browser } from './Browser.tsx';
import { TextDialog } from './EditDialog.tsx';
import { Lessons } from './Lessons.tsx';
import { Pending } from './Pending.tsx';
import { fileAddress, getTree, updateTree } from './requests.ts';

export function Tree({ id, node }: { id: string; node: string }): JSX.Element {
  // Each part reads the tree again when this count rises.
  const [edits, setEdits] = useState(0);
  const edited = (): void => setEdits((count) => count + 1);
  const { reply: tree, error, isMissing } = useReply(() => getTree(id), [edits]);
  const [renaming, setRenaming] = useState(false);
  const freezing = useForm(() => updateTree(id, { frozen: !tree?.frozen }).then(edited));

  if (isMissing) {
    return (
      <Notice heading="No such tree" text="This address names no tree on this server.">
        <a class="button primary" href="/trees">
          All trees
        </a>
      </Notice>
    );
  }
  if (!tree) {
    return (
      <header>
        <a href="/trees">All trees</a>
        <Pending error={error} />
      </header>
    );
  }
  return (
    <>
      <header>
        <a href="/trees">All trees</a>
        <h1 class="headline" dir="auto">
          {tree.title}
        </h1>
        <p class="hint" role="status">
          {counted(tree.things, 'thing')}. The computer has {counted(tree.wins, 'win')} and{' '}
          {counted(tree.losses, 'loss', 'losses')}.{' '}
          <b>{tree.frozen ? 'Frozen: players cannot teach it.' : 'It learns from players.'}</b>
        </p>
        <div class="row">
          <button type="button" class="button" aria-busy={freezing.busy} onClick={freezing.submit}>
            {tree.frozen ? 'Unfreeze' : 'Freeze'}
          </button>
          <button type="button" class="button" onClick={() => setRenaming(true)}>
            Rename
          </button>
          <a class="button" href={fileAddress(id)} download>
            Download
          </a>
        </div>
        <p class="error" role="alert">
          {freezing.error}
        </p>
      </header>
      <Browser tree={id} node={node} edits={edits} edited={edited} />
      <Lessons tree={id} edits={edits} />
      {renaming && (
        <TextDialog
          heading="Rename"
          label="Title"
          text={tree.title}
          save={(title) => updateTree(id, { title }).then(edited)}
          close={() => setRenaming(false)}
        />
      )}
    </>
  );
}
