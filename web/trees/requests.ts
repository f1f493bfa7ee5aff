import { type Signal, signal } from '@preact/signals';
import type { NodeList, NodePage, TreeList, TreeSummary } from '../../shared/api/schemas/trees.ts';
import type { Call } from '../../shared/api/transport.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import { client, problemOf } from '../api.ts';
import { redirect } from '../router.ts';
import { teacherKey } from '../teacher-key.ts';

/** The address that someone was turned away from, until they leave the sign-in page. */
export const turnedAwayFrom: Signal<string | null> = signal(null);

function sendToSignIn(): void {
  // Several requests can be refused at once. After the first has redirected, the others must not overwrite the address.
  if (!location.pathname.startsWith('/trees')) return;
  turnedAwayFrom.value = location.pathname + location.hash;
  redirect('/owner');
}

async function asOwner<Reply>(call: Call): Promise<Reply> {
  try {
    return await client.json<Reply>({ ...call, token: teacherKey() });
  } catch (error) {
    if (problemOf(error).status === 401) sendToSignIn();
    throw error;
  }
}

function treePath(tree: string): string {
  return `/trees/${encodeURIComponent(tree)}`;
}

function nodePath(tree: string, node: string): string {
  return `${treePath(tree)}/nodes/${encodeURIComponent(node)}`;
}

export async function checkSignedIn(): Promise<boolean> {
  const { owner } = await asOwner<{ owner: boolean }>({ path: '/config' });
  if (!owner) sendToSignIn();
  return owner;
}

export function listTrees(): Promise<TreeList> {
  return asOwner({ path: '/trees' });
}

export function createTree(title: string, file: Blob | string): Promise<{ id: string }> {
  return asOwner({ method: 'POST', path: `/trees?${new URLSearchParams({ title })}`, file });
}

export function getTree(tree: string): Promise<TreeSummary> {
  return asOwner({ path: treePath(tree) });
}

export function updateTree(tree: string, json: { title?: string; frozen?: boolean }): Promise<TreeSummary> {
  return asOwner({ method: 'PUT', path: treePath(tree), json });
}

export function deleteTree(tree: string): Promise<unknown> {
  return asOwner({ method: 'DELETE', path: treePath(tree) });
}

export function fileAddress(tree: string): string {
  return `/api/v1${treePath(tree)}/file`;
}

export function listNodes(tree: string, search: string, skip: number): Promise<NodeList> {
  return asOwner({ path: `${treePath(tree)}/nodes?${new URLSearchParams({ search, skip: String(skip) })}` });
}

export function getNode(tree: string, node: string): Promise<NodePage> {
  return asOwner({ path: nodePath(tree, node) });
}

export function rewordNode(tree: string, node: string, text: string): Promise<NodePage> {
  return asOwner({ method: 'PUT', path: nodePath(tree, node), json: { text } });
}

/** Gives what takes the node's place. */
export function pruneNode(tree: string, node: string, keep: Side): Promise<NodePage> {
  return asOwner({ method: 'DELETE', path: `${nodePath(tree, node)}?keep=${keep}` });
}
