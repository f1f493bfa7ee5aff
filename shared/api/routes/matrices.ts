import { LIMITS } from '../../core/limits.ts';
import { IMPORT_QUERY } from '../../formats/common/contract.ts';
import { rewordRequest, treeSettingsRequest } from '../schemas/requests.ts';
import type { Route } from './table.ts';

const open = { method: 'GET', lambda: 'library', access: 'optional' } as const;
const kept = { lambda: 'library', access: 'teacher' } as const;
const THING = '/matrices/{id}/things/{thing}';

export const MATRIX_ROUTES = {
  listMatrices: { ...open, path: '/matrices', summary: "List the built-in matrices, the owner's and the caller's own" },
  getMatrix: { ...open, path: '/matrices/{id}', summary: "A matrix's size and record" },
  getMatrixFile: { ...open, path: '/matrices/{id}/file', summary: 'A matrix as CSV, with what it has learned' },
  createMatrix: {
    ...kept,
    method: 'POST',
    path: '/matrices',
    summary: 'Load a 20 Questions matrix from a sheet: CSV, xlsx or ods',
    body: 'file',
    once: true,
    maxBytes: LIMITS.fileBytes,
    query: { title: "The matrix's title.", encoding: IMPORT_QUERY.encoding },
  },
  updateMatrix: {
    ...kept,
    method: 'PUT',
    path: '/matrices/{id}',
    summary: 'Rename or freeze a matrix',
    body: treeSettingsRequest,
  },
  deleteMatrix: {
    ...kept,
    once: true,
    method: 'DELETE',
    path: '/matrices/{id}',
    summary: 'Delete a matrix with its lessons and record. A built-in one goes back to how it was shipped.',
  },
  listThings: {
    ...open,
    path: '/matrices/{id}/things',
    summary: 'Its things, from the latest to be played, or those that a search may mean',
    query: {
      search: 'A name, or its start. It may be misspelt.',
      skip: 'How many to leave out. A reply has up to 50.',
    },
  },
  getThing: { ...open, path: THING, summary: "A thing's row, and what players have said of it" },
  renameThing: { ...kept, once: true, method: 'PUT', path: THING, summary: 'Rename a thing', body: rewordRequest },
  removeThing: { ...kept, once: true, method: 'DELETE', path: THING, summary: 'Remove a thing' },
  forgetLessons: {
    ...kept,
    once: true,
    method: 'DELETE',
    path: `${THING}/lessons`,
    summary: 'Forget what players have said of a thing. One that they taught goes altogether.',
  },
  rewordQuestion: {
    ...kept,
    method: 'PUT',
    path: '/matrices/{id}/questions/{question}',
    summary: 'Reword the question in this place, from 0',
    body: rewordRequest,
  },
} satisfies Record<string, Route>;
