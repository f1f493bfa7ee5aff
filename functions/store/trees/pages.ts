import { at, range } from '../../../shared/core/lists.ts';
import type { TreeLine, TreeNode } from '../../../shared/games/twenty-questions/tree.ts';
import { deflateJson } from '../table/codec.ts';

/** A thing's text, or a question's with the places of its no-branch and its nearest thing. Its yes-branch is next. */
export type PagedNode = [text: string, no?: number, near?: number, lesson?: TreeLine['lesson']];

/** Small enough that a move reads little, and large enough that the largest tree loads within a request. */
export const NODES_A_PAGE = 64;

/** Whole trees' nodes, in preorder from place `first`. It reads backwards, with a stack, so that depth costs nothing. */
function layOut(lines: readonly TreeLine[], first: number): PagedNode[] {
  const nodes: PagedNode[] = [];
  const subtrees: { root: number; near: number; distance: number }[] = [];
  for (let place = first + lines.length - 1; place >= first; place--) {
    const { kind, text, lesson } = at(lines, place - first);
    if (kind === 'A') {
      nodes.push([text]);
      subtrees.push({ root: place, near: place, distance: 0 });
      continue;
    }
    const branches = subtrees.splice(-2);
    const [no, yes] = [at(branches, 0), at(branches, 1)];
    const { near, distance } = yes.distance <= no.distance ? yes : no;
    nodes.push(lesson ? [text, no.root, near, lesson] : [text, no.root, near]);
    subtrees.push({ root: place, near, distance: distance + 1 });
  }
  return nodes.reverse();
}

export function packPages(lines: readonly TreeLine[], firstPage = 0): Uint8Array[] {
  const nodes = layOut(lines, firstPage * NODES_A_PAGE);
  return range(Math.ceil(nodes.length / NODES_A_PAGE)).map((page) =>
    deflateJson(nodes.slice(page * NODES_A_PAGE, (page + 1) * NODES_A_PAGE)),
  );
}

export function unpage([text, no, near, lesson]: PagedNode, place: number): TreeNode {
  const id = String(place);
  if (no === undefined) return { id, text };
  const branches = { yes: String(place + 1), no: String(no), near: String(near) };
  return { id, text, branches, ...(lesson && { lesson: { id, ...lesson } }) };
}
