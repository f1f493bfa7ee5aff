import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TreeSummary } from '../../shared/api/schemas/trees.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { Alert, Notice, Pending } from '../parts/page/Notice.tsx';
import type { Loaded } from '../parts/requests/use-reply.ts';
import { DeleteDialog, TextDialog } from './dialogs.tsx';
import { fileAddress, type Shelf, update } from './requests.ts';

// The top of a tree's page, or of a matrix's.

interface Props {
  shelf: Shelf;
  /** The address of the list that it is on. */
  home: string;
}

/** In place of the page, until its subject has loaded or if there is none. */
export function Absent({ shelf, home, error, isMissing }: Props & Loaded<unknown>): JSX.Element {
  if (!isMissing) {
    return (
      <header>
        <a href={home}>{words.all({ shelf })}</a>
        <Pending error={error} />
      </header>
    );
  }
  return (
    <Notice heading={words.missing({ shelf })} text={words.missingWhy({ shelf })}>
      <a class="button primary" href={home}>
        {words.all({ shelf })}
      </a>
    </Notice>
  );
}

interface HeadingProps extends Props {
  /** Without `own: false` it may be changed. */
  summary: TreeSummary & { own?: boolean };
  edited(): void;
  /** What it has learned, and whether it still can. */
  children: ComponentChildren;
}

export function Heading({ shelf, home, summary, edited, children }: HeadingProps): JSX.Element {
  const { id, title, frozen, builtIn, things, wins, losses, own = true } = summary;
  const [renaming, setRenaming] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const freezing = useForm(() => update(shelf, id, { frozen: !frozen }).then(edited));
  return (
    <>
      <header>
        <a href={home}>{words.all({ shelf })}</a>
        <h1 class="headline" dir="auto">
          {title}
        </h1>
        <p class="hint" role="status">
          {words.record({ things, wins, losses })} {children}
        </p>
        <div class="row">
          {own && (
            <Button aria-busy={freezing.busy} onClick={freezing.submit}>
              {frozen ? words.unfreeze() : words.freeze()}
            </Button>
          )}
          {own && <Button onClick={() => setRenaming(true)}>{words.rename()}</Button>}
          <a class="button" href={fileAddress(shelf, id)} download>
            {words.download()}
          </a>
          {own && <Button onClick={() => setDeleting(true)}>{builtIn ? words.reset() : words.delete()}</Button>}
        </div>
        <Alert text={freezing.error} />
      </header>
      {deleting && <DeleteDialog shelf={shelf} home={home} summary={summary} close={() => setDeleting(false)} />}
      {renaming && (
        <TextDialog
          heading={words.rename()}
          label={words.title()}
          text={title}
          save={(text) => update(shelf, id, { title: text }).then(edited)}
          close={() => setRenaming(false)}
        />
      )}
    </>
  );
}
