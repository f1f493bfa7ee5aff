import type { JSX } from 'preact';
import type { NodePage } from '../../shared/api/schemas/trees.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import { pageRefusal } from '../parts/requests/page-refusal.ts';
import { counted } from '../parts/text/words.ts';
import { EditDialog } from './EditDialog.tsx';
import { getNode, pruneNode } from './requests.ts';
import { SIDE_NAMES } from './words.ts';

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
  return (
    <li>
      The {SIDE_NAMES[side]} branch: “<bdi>{node?.text}</bdi>”
      {node?.kind === 'question' && ` and all ${counted(node.things, 'thing')} below it`}
    </li>
  );
}

export function PruneDialog({ tree, page, side, pruned, close }: Props): JSX.Element {
  const keep = side === 'yes' ? 'no' : 'yes';
  const things = page[side]?.things ?? 0;
  async function prune(): Promise<void> {
    // Games go on teaching while this is open, and no more may go than it says.
    const now = await getNode(tree, page.node.id);
    if (now[side]?.things !== things) throw pageRefusal('That branch has just changed. Cancel, and look at it again.');
    pruned(await pruneNode(tree, page.node.id, keep));
  }
  return (
    <EditDialog heading={`Remove ${counted(things, 'thing')}?`} confirm="Remove" work={prune} close={close}>
      <h3>What goes</h3>
      <ul aria-label="What goes">
        <li>
          The question “<bdi>{page.node.text}</bdi>”
        </li>
        <Branch page={page} side={side} />
      </ul>
      <h3>What takes its place</h3>
      <ul aria-label="What takes its place">
        <Branch page={page} side={keep} />
      </ul>
      <p class="hint">This changes the tree for every room, and cannot be undone.</p>
    </EditDialog>
  );
}
