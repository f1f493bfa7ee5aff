import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TreeSummary } from '../../shared/api/schemas/trees.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Notice, Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { Browser } from './Browser.tsx';
import { DeleteDialog, TextDialog } from './dialogs.tsx';
import { Lessons } from './Lessons.tsx';
import { fileAddress, getTree, updateTree } from './requests.ts';

function standing({ frozen, things, lessons }: TreeSummary): string {
  if (frozen) return words.isFrozen();
  return things >= LIMITS.treeThings || lessons >= LIMITS.treeLessons ? words.isFull() : words.isLearning();
}

export function Tree({ id, node }: { id: string; node: string }): JSX.Element {
  // Each part reads the tree again when this count rises.
  const [edits, setEdits] = useState(0);
  const edited = (): void => setEdits((count) => count + 1);
  const { reply: tree, error, isMissing } = useReply(() => getTree(id), [edits]);
  const [renaming, setRenaming] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const freezing = useForm(() => updateTree(id, { frozen: !tree?.frozen }).then(edited));

  if (isMissing) {
    return (
      <Notice heading={words.noTree()} text={words.noTreeWhy()}>
        <a class="button primary" href="/trees">
          {words.allTrees()}
        </a>
      </Notice>
    );
  }
  if (!tree) {
    return (
      <header>
        <a href="/trees">{words.allTrees()}</a>
        <Pending error={error} />
      </header>
    );
  }
  return (
    <>
      <header>
        <a href="/trees">{words.allTrees()}</a>
        <h1 class="headline" dir="auto">
          {tree.title}
        </h1>
        <p class="hint" role="status">
          {words.record({ things: tree.things, wins: tree.wins, losses: tree.losses })}{' '}
          {words.taught({ lessons: tree.lessons, most: LIMITS.treeLessons })} <b>{standing(tree)}</b>
        </p>
        <div class="row">
          <Button aria-busy={freezing.busy} onClick={freezing.submit}>
            {tree.frozen ? words.unfreeze() : words.freeze()}
          </Button>
          <Button onClick={() => setRenaming(true)}>{words.rename()}</Button>
          <a class="button" href={fileAddress(id)} download>
            {words.download()}
          </a>
          <Button onClick={() => setDeleting(true)}>{tree.builtIn ? words.reset() : words.delete()}</Button>
        </div>
        <Alert text={freezing.error} />
      </header>
      <Browser tree={id} node={node} edits={edits} edited={edited} />
      <Lessons tree={id} edits={edits} />
      {deleting && <DeleteDialog tree={tree} close={() => setDeleting(false)} />}
      {renaming && (
        <TextDialog
          heading={words.rename()}
          label={words.title()}
          text={tree.title}
          save={(title) => updateTree(id, { title }).then(edited)}
          close={() => setRenaming(false)}
        />
      )}
    </>
  );
}
