import { at } from '../../shared/core/lists.ts';
import { ROOT, type TreeLine } from '../../shared/games/twenty-questions/tree.ts';
import type { StoredNode } from '../store/trees/nodes.ts';

/** A branch of a backup, and the node whose place it takes. */
export interface Graft {
  node: StoredNode;
  lines: TreeLine[];
}

/** For each line, the place just after its branch. */
function branchEnds(lines: TreeLine[]): number[] {
  const ends = lines.map((_line, place) => place + 1);
  for (let place = lines.length - 1; place >= 0; place--) {
    if (at(lines, place).kind === 'Q') ends[place] = at(ends, at(ends, place + 1));
  }
  return ends;
}

/** The node that stands at a place, and the questions that were pruned from there. */
function standingAt(nodes: Map<string, StoredNode>, id: string): { node?: StoredNode | undefined; pruned: string[] } {
  const pruned: string[] = [];
  let node = nodes.get(id);
  for (; node?.replacedBy; node = nodes.get(node.replacedBy)) pruned.push(node.text);
  return { node, pruned };
}

/**
 * Walks a tree and its backup together, to find the things here from which the backup has learned more.
 * `kept` says that somewhere they disagree, and there the tree stays as it is.
 */
export function findGrafts(nodes: Map<string, StoredNode>, backup: TreeLine[]): { grafts: Graft[]; kept: boolean } {
  const ends = branchEnds(backup);
  const grafts: Graft[] = [];
  let kept = false;
  const waiting = [{ id: ROOT, place: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, pruned } = standingAt(nodes, next.id);
    const { place } = next;
    const { kind, text } = at(backup, place);
    if (kind === 'A') {
      // If this tree has a question where the backup has a thing, it has only learned more since. Two different things
      // are a disagreement.
      kept ||= !node?.branches && node?.text !== text;
    } else if (node?.branches && node.text === text) {
      waiting.push({ id: node.branches.yes, place: place + 1 }, { id: node.branches.no, place: at(ends, place + 1) });
    } else {
      const lines = backup.slice(place, at(ends, place));
      const grewFromIt = lines.some((line) => line.kind === 'A' && line.text === node?.text);
      if (node && !node.branches && grewFromIt && !pruned.includes(text)) grafts.push({ node, lines });
      else kept = true;
    }
  }
  return { grafts, kept };
}
