import type { JSX } from 'preact';
import type { NodePage } from '../../shared/api/schemas/trees.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { pageRefusal } from '../parts/requests/page-refusal.ts';
import { bdi } from '../parts/text/tags.tsx';
import { EditDialog } from './EditDialog.tsx';
import { getNode, pruneNode } from './requests.ts';

interface Props {
  tree: string;
  /** The question that goes. */
  page: NodePage;
  /** The branch that goes with it. */
  side: Side;
  pruned(stays: NodePage): void;
  close(): void;
}

function Branch({ page, side }: Pick<Props, 'page' | 'side'>): JSX.Element {
  const node = page[side];
  const values = { side, text: node?.text ?? '', count: node?.things ?? 0, bdi };
  return <li>{node?.kind === 'question' ? words.questionBranch(values) : words.thingBranch(values)}</li>;
}

export function PruneDialog({ tree, page, side, pruned, close }: Props): JSX.Element {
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
