import type { NodeList, NodePage, TreeList, TreeSummary } from '../../shared/api/schemas/trees.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import { asTeacher } from '../teacher/requests.ts';

function treePath(tree: string): string {
  return `/trees/${encodeURIComponent(tree)}`;
}

function nodePath(tree: string, node: string): string {
  return `${treePath(tree)}/nodes/${encodeURIComponent(node)}`;
}

export function listTrees(): Promise<TreeList> {
  return asTeacher({ path: '/trees' });
}

export function createTree(title: string, file: Blob | string): Promise<{ id: string }> {
  return asTeacher({ method: 'POST', path: `/trees?${new URLSearchParams({ title })}`, file });
}

export function getTree(tree: string): Promise<TreeSummary> {
  return asTeacher({ path: treePath(tree) });
}

export function updateTree(tree: string, json: { title?: string; frozen?: boolean }): Promise<TreeSummary> {
  return asTeacher({ method: 'PUT', path: treePath(tree), json });
}

export function deleteTree(tree: string): Promise<unknown> {
  return asTeacher({ method: 'DELETE', path: treePath(tree) });
}

export function fileAddress(tree: string): string {
  return `/api/v1${treePath(tree)}/file`;
}

export function listNodes(tree: string, search: string, skip: number): Promise<NodeList> {
  return asTeacher({ path: `${treePath(tree)}/nodes?${new URLSearchParams({ search, skip: String(skip) })}` });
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
