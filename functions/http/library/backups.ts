import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_PACKS } from '../../../content/packs/built-in.ts';
import { parseRequest } from '../../../shared/core/parse.ts';
import { refuse } from '../../../shared/core/problem.ts';
import {
  BACKUP_BYTES,
  libraryIdSchema,
  type PackBackup,
  packBackupSchema,
  type Restored,
  type TreeBackup,
  treeBackupSchema,
} from '../../../shared/formats/backups/schema.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import requestWords from '../../../shared/messages/en/server/requests.ts';
import { say } from '../../../shared/messages/message.ts';
import type { Library } from '../../store/library.ts';
import { randomId } from '../../store/table/secrets.ts';
import { backUpTree, restoreTree } from '../../trees/backup.ts';
import { largeReply } from '../large-reply.ts';
import { json, reply } from '../reply.ts';
import { type ApiRequest, type Handlers, refuseSize } from '../request.ts';
import { onSavedPack } from './packs.ts';
import { onTree } from './trees.ts';

/** A backup that is too large to restore is refused now, while the owner still has the original. */
function backupReply(request: ApiRequest, backup: PackBackup | TreeBackup): Response {
  const text = JSON.stringify(backup);
  if (Buffer.byteLength(text) > BACKUP_BYTES) refuseSize(BACKUP_BYTES, requestWords.backupTooLarge);
  const asJson = (body: BodyInit): Response => reply(body, 200, { 'content-type': 'application/json' });
  return largeReply(request, text, asJson, words.backupTooLarge());
}

function idToRestore(request: ApiRequest): string {
  return parseRequest(libraryIdSchema, request.param('id'), say(requestWords.idInPath()));
}

/** Whichever was saved later wins. A pack that is already here keeps this install's sharing. */
async function restorePack(library: Library, id: string, { savedAt, shared, pack }: PackBackup): Promise<Restored> {
  if (BUILT_IN_PACKS.has(id)) refuse('forbidden', words.builtIn());
  const old = await library.lookUp(id);
  if (old && old.savedAt >= savedAt) {
    return { outcome: 'unchanged', kept: !isDeepStrictEqual((await library.read(old)).pack, pack) };
  }
  const saved = await library.save({ id, savedAt, shared, revision: randomId() }, pack, old);
  if (!saved) refuse('busy', words.restoreAgain());
  return { outcome: old ? 'updated' : 'added', kept: false };
}

export const backupHandlers: Handlers = {
  backUpPack: onSavedPack(async (found, request, { store }) => {
    const { saved, pack } = await store.library.read(found);
    return backupReply(request, { savedAt: saved.savedAt, shared: saved.shared, pack });
  }),

  restorePack: async (request, services) =>
    json(await restorePack(services.store.library, idToRestore(request), request.json(packBackupSchema))),

  backUpTree: onTree(async (tree, request, { store }) => backupReply(request, await backUpTree(store, tree))),

  restoreTree: async (request, services) =>
    json(await restoreTree(services.store, idToRestore(request), request.json(treeBackupSchema))),
};
