import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { NodePage, TreeSummary } from '../../shared/api/schemas/trees.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { pageRefusal } from '../api.ts';
import { Cancel, Dialog } from '../parts/controls/Dialog.tsx';
import { useForm } from '../parts/controls/use-form.ts';
import { announce } from '../parts/page/announce.ts';
import { Alert } from '../parts/page/Notice.tsx';
import { bdi } from '../parts/text/tags.tsx';
import { redirect } from '../router.ts';
import { erase, getNode, pruneNode, type Shelf } from './requests.ts';

interface Props {
  heading: string;
  confirm: string;
  work(): Promise<unknown>;
  close(): void;
  children: ComponentChildren;
}

/** Closes when its work is done, and stays open to show a refusal. */
export function EditDialog({ heading, confirm, work, close, children }: Props): JSX.Element {
  const form = useForm(() => work().then(close));
  return (
    <Dialog heading={heading} close={close}>
      <form onSubmit={form.submit}>
        {children}
        <Alert text={form.error} />
        <div class="row">
          <Cancel close={close} />
          <button type="submit" class="button primary" aria-busy={form.busy}>
            {confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface TextProps extends Pick<Props, 'heading' | 'close'> {
  label: string;
  text: string;
  save(text: string): Promise<unknown>;
}

export function TextDialog({ label, text, save, ...dialog }: TextProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  return (
    <EditDialog {...dialog} confirm={words.save()} work={() => save(field.current?.value ?? text)}>
      <label>
        {label}
        <input ref={field} dir="auto" required pattern=".*\S.*" maxLength={LIMITS.treeTextLength} defaultValue={text} />
      </label>
    </EditDialog>
  );
}

interface DeleteProps extends Pick<Props, 'close'> {
  shelf: Shelf;
  home: string;
  summary: TreeSummary;
}

/** A built-in tree or matrix cannot go, so it is reset. */
export function DeleteDialog({ shelf, home, summary, close }: DeleteProps): JSX.Element {
  const { id, title, things, builtIn } = summary;
  const [heading, confirm, what, done] = builtIn
    ? [words.askReset({ shelf }), words.reset(), words.resetWhat({ title, bdi }), words.wasReset({ shelf })]
    : [words.askDelete({ shelf }), words.delete(), words.deleteWhat({ title, things, bdi }), words.deleted()];
  async function work(): Promise<void> {
    await erase(shelf, id);
    redirect(home);
    announce(done);
  }
  return (
    <EditDialog heading={heading} confirm={confirm} work={work} close={close}>
      <p>{what}</p>
      <p class="hint">{words.keepCopy()}</p>
    </EditDialog>
  );
}

interface PruneDialogProps {
  tree: string;
  /** The question that goes. */
  page: NodePage;
  /** The branch that goes with it. */
  side: Side;
  pruned(stays: NodePage): void;
  close(): void;
}

function Branch({ page, side }: Pick<PruneDialogProps, 'page' | 'side'>): JSX.Element {
  const node = page[side];
  const values = { side, text: node?.text ?? '', count: node?.things ?? 0, bdi };
  return <li>{node?.kind === 'question' ? words.questionBranch(values) : words.thingBranch(values)}</li>;
}

export function PruneDialog({ tree, page, side, pruned, close }: PruneDialogProps): JSX.Element {
  const keep = side === 'yes' ? 'no' : 'yes';
  const things = page[side]?.things ?? 0;
  async function prune(): Promise<void> {
    // Games may add to the branch while this dialog is open. Check that it still holds only what the owner was shown.
    const now = await getNode(tree, page.node.id);
    if (now[side]?.things !== things) throw pageRefusal(words.branchChanged());
    pruned(await pruneNode(tree, page.node.id, keep));
  }
  return (
    <EditDialog heading={words.askRemove({ count: things })} confirm={words.remove()} work={prune} close={close}>
      <h3>{words.whatGoes()}</h3>
      <ul aria-label={words.whatGoes()}>
        <li>{words.theQuestion({ text: page.node.text, bdi })}</li>
        <Branch page={page} side={side} />
      </ul>
      <h3>{words.whatStays()}</h3>
      <ul aria-label={words.whatStays()}>
        <Branch page={page} side={keep} />
      </ul>
      <p class="hint">{words.cannotUndo()}</p>
    </EditDialog>
  );
}
