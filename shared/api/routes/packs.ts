import { LIMITS } from '../../core/limits.ts';
import { EXPORT_FORMATS, IMPORT_QUERY } from '../../formats/common/contract.ts';
import { writtenPackSchema } from '../../questions/schema.ts';
import { copyRequest, mediaRequest, sharingRequest } from '../schemas/packs.ts';
import { gameFitRequest } from '../schemas/requests.ts';
import type { Route } from './table.ts';

const anyone = { lambda: 'library', access: 'optional' } as const;
const hosts = { lambda: 'library', access: 'hosts' } as const;
const teacher = { lambda: 'library', access: 'teacher' } as const;
const teacherOnce = { ...teacher, once: true } as const;
const takesPack = { body: writtenPackSchema, maxBytes: LIMITS.fileBytes };
const takesGame = { lambda: 'rooms', method: 'POST', body: gameFitRequest, maxBytes: LIMITS.fileBytes } as const;

export const PACK_ROUTES = {
  listPacks: { ...anyone, method: 'GET', path: '/packs', summary: 'List the packs' },
  importPack: {
    ...hosts,
    method: 'POST',
    path: '/packs/import',
    summary: 'Read a question file of any supported format. Nothing is stored.',
    body: 'file',
    maxBytes: LIMITS.fileBytes,
    query: IMPORT_QUERY,
  },
  exportPack: {
    ...hosts,
    ...takesPack,
    method: 'POST',
    path: '/packs/export',
    summary: 'Write a pack as a file',
    query: { format: `One of ${EXPORT_FORMATS.join(', ')}.` },
  },
  packFit: { ...hosts, ...takesPack, method: 'POST', path: '/packs/fit', summary: 'Which games a pack can fill' },
  gameFit: {
    ...takesGame,
    access: 'hosts',
    path: '/packs/game-fit',
    summary: "How many of a pack's questions a new room's game would use. Nothing is stored.",
  },
  nextGameFit: {
    ...takesGame,
    access: 'host',
    path: '/rooms/{code}/game-fit',
    summary: "The same for a room's next game, with the room's pack by default",
    headers: { 'Owner-Key': "A teacher's key, for a pack that is not shared." },
  },
  packTemplate: {
    ...anyone,
    method: 'GET',
    path: '/packs/template',
    summary: 'A blank spreadsheet to fill in',
    query: { format: 'xlsx or csv.' },
  },
  createPack: { ...teacherOnce, ...takesPack, method: 'POST', path: '/packs', summary: 'Save a pack to the library' },
  getPack: { ...teacher, method: 'GET', path: '/packs/{id}', summary: 'A pack, with its ETag' },
  updatePack: {
    ...teacherOnce,
    ...takesPack,
    method: 'PUT',
    path: '/packs/{id}',
    summary: 'Replace a saved pack',
    headers: { 'If-Match': 'Required: the ETag of the pack that was edited. A stale one gets `conflict`.' },
  },
  deletePack: { ...teacherOnce, method: 'DELETE', path: '/packs/{id}', summary: 'Delete a saved pack' },
  sharePack: {
    ...teacher,
    method: 'PUT',
    path: '/packs/{id}/sharing',
    summary:
      "Share a saved pack, or make it private again. Anyone can read a shared pack's answers by playing it alone.",
    body: sharingRequest,
  },
  getPackLink: { ...teacher, method: 'GET', path: '/packs/{id}/link', summary: 'Whether a pack has a secret link' },
  linkPack: {
    ...teacherOnce,
    method: 'POST',
    path: '/packs/{id}/link',
    summary: 'Make a secret link by which colleagues can copy a pack. Any earlier link stops working',
  },
  unlinkPack: { ...teacher, method: 'DELETE', path: '/packs/{id}/link', summary: "Withdraw a pack's link" },
  copyPack: {
    ...teacherOnce,
    method: 'POST',
    path: '/packs/copies',
    summary: "Copy a colleague's pack into the library, by its link",
    body: copyRequest,
  },
  uploadMedia: {
    ...teacherOnce,
    method: 'POST',
    path: '/media',
    summary: "Get leave to upload a file. One that does not fit the teacher's quota gets `too_large`",
    body: mediaRequest,
  },
} satisfies Record<string, Route>;
