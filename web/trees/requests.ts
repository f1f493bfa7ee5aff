import type { NodeList, NodePage, TreeList, TreeSummary } from '../../shared/api/schemas/trees.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import { asTeacher } from '../teacher/requests.ts';

/** Trees and matrices are renamed, frozen, downloaded and deleted alike, each under its own path. */
export type Shelf = 'trees' | 'matrices';

export function pathOf(shelf: Shelf, id: string): string {
  return `/${shelf}/${encodeURIComponent(id)}`;
}

function nodePath(tree: string, node: string): string {
  return `${pathOf('trees', tree)}/nodes/${encodeURIComponent(node)}`;
}

export function listTrees(): Promise<TreeList> {
  return asTeacher({ path: '/trees' });
}

export function createTree(title: string, file: Blob | string): Promise<{ id: string }> {
  return asTeacher({ method: 'POST', path: `/trees?${new URLSearchParams({ title })}`, file });
}

export function getTree(tree: string): Promise<TreeSummary> {
  return asTeacher({ path: pathOf('trees', tree) });
}

export function update(shelf: Shelf, id: string, json: { title?: string; frozen?: boolean }): Promise<unknown> {
  return asTeacher({ method: 'PUT', path: pathOf(shelf, id), json });
}

export function erase(shelf: Shelf, id: string): Promise<unknown> {
  return asTeacher({ method: 'DELETE', path: pathOf(shelf, id) });
}

export function fileAddress(shelf: Shelf, id: string): string {
  return `/api/v1${pathOf(shelf, id)}/file`;
}

export function listNodes(tree: string, search: string, skip: number): Promise<NodeList> {
  return asTeacher({ path: `${pathOf('trees', tree)}/nodes?${new URLSearchParams({ search, skip: String(skip) })}` });
}

export function getNode(tree: string, node: string): Promise<NodePage> {
  return asTeacher({ path: nodePath(tree, node) });
}

export function rewordNode(tree: string, node: string, text: string): Promise<NodePage> {
  return asTeacher({ method: 'PUT', path: nodePath(tree, node), json: { text } });
}

/** Gives what takes the node's place. */
export function pruneNode(tree: string, node: string, keep: Side): Promise<NodePage> {
  return asTeacher({ method: 'DELETE', path: `${nodePath(tree, node)}?keep=${keep}` });
}
