import { LIMITS } from '../../core/limits.ts';
import { rewordRequest, treeSettingsRequest } from '../schemas/requests.ts';
import type { Route } from './table.ts';

const open = { method: 'GET', lambda: 'library', access: 'anyone' } as const;
const owned = { lambda: 'library', access: 'owner' } as const;

export const TREE_ROUTES = {
  listTrees: { ...open, path: '/trees', summary: 'List the 20 Questions trees' },
  getTree: { ...open, path: '/trees/{id}', summary: "A tree's size and record" },
  getTreeFile: { ...open, path: '/trees/{id}/file', summary: 'A tree as text' },
  createTree: {
    ...owned,
    method: 'POST',
    path: '/trees',
    summary: 'Load a tree from a file. An empty file is a new tree.',
    body: 'file',
    once: true,
    maxBytes: LIMITS.fileBytes,
    query: { title: "The tree's title." },
  },
  updateTree: {
    ...owned,
    method: 'PUT',
    path: '/trees/{id}',
    summary: 'Rename or freeze a tree',
    body: treeSettingsRequest,
  },
  deleteTree: {
    ...owned,
    once: true,
    method: 'DELETE',
    path: '/trees/{id}',
    summary: 'Delete a tree with its lessons and record. A built-in one goes back to how it was shipped.',
  },
  listNodes: {
    ...owned,
    method: 'GET',
    path: '/trees/{id}/nodes',
    summary: 'The lessons, newest first, or what a search finds',
    query: {
      search: 'Text to look for in questions and things.',
      skip: 'How many to leave out. A reply has up to 50.',
    },
  },
  getNode: {
    ...owned,
    method: 'GET',
    path: '/trees/{id}/nodes/{node}',
    summary: 'A question or thing. The root is 0.',
  },
  rewordNode: { ...owned, method: 'PUT', path: '/trees/{id}/nodes/{node}', summary: 'Reword it', body: rewordRequest },
  pruneNode: {
    ...owned,
    once: true,
    method: 'DELETE',
    path: '/trees/{id}/nodes/{node}',
    summary: 'Remove a question with one of its branches, or a thing with the question above it',
    query: {
      keep: 'For a question: the branch that stays, yes or no. For a lesson the default takes the lesson back.',
    },
  },
} satisfies Record<string, Route>;
