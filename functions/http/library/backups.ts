import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_PACKS } from '../../../content/packs/built-in.ts';
import { refuse } from '../../../shared/core/problem.ts';
import { matrixBackupSchema } from '../../../shared/formats/backups/matrix.ts';
import {
  type PackBackup,
  packBackupSchema,
  type Restored,
  treeBackupSchema,
} from '../../../shared/formats/backups/schema.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import { backUpMatrix, restoreMatrix } from '../../matrices/backup.ts';
import type { SavedPack } from '../../store/library.ts';
import type { Store } from '../../store/store.ts';
import { randomId } from '../../store/table/secrets.ts';
import { requireTeacherOf } from '../../teaching/backup/people.ts';
import { backUpTree, restoreTree } from '../../trees/backup.ts';
import { backupReply, idToRestore } from '../backups.ts';
import { json } from '../reply.ts';
import { about, type Finder, type Handlers } from '../request.ts';
import { findMatrix } from './matrices.ts';
import { findSaved } from './packs.ts';
import { onTree } from './trees.ts';

/** Any teacher's, which only a backup may read. Undefined for a built-in pack. */
const findAnyPack: Finder<SavedPack | undefined> = (request, services) => findSaved(request, services);

/** Whichever was saved later wins. A pack that is already here keeps this install's sharing. */
async function restorePack(store: Store, id: string, { savedAt, shared, pack }: PackBackup): Promise<Restored> {
  if (BUILT_IN_PACKS.has(id)) refuse('forbidden', words.builtIn());
  await requireTeacherOf(store, id);
  const { library } = store;
  const old = await library.lookUp(id);
  if (old && old.savedAt >= savedAt) {
    return { outcome: 'unchanged', kept: !isDeepStrictEqual((await library.read(old)).pack, pack) };
  }
  const saved = await library.save({ id, savedAt, shared, revision: randomId() }, pack, old);
  if (!saved) refuse('busy', words.restoreAgain());
  return { outcome: old ? 'updated' : 'added', kept: false };
}

export const backupHandlers: Handlers = {
  backUpPack: about(findAnyPack, async (found, request, { store }) => {
    const { saved, pack } = await store.library.read(found ?? refuse('forbidden', words.builtInSaveCopy()));
    return backupReply(request, { savedAt: saved.savedAt, shared: saved.shared, pack } satisfies PackBackup);
  }),

  restorePack: async (request, services) =>
    json(await restorePack(services.store, idToRestore(request), await request.largeBody(packBackupSchema, services))),

  backUpTree: onTree(async (tree, request, { store }) => backupReply(request, await backUpTree(store, tree))),

  restoreTree: async (request, services) =>
    json(await restoreTree(services.store, idToRestore(request), await request.largeBody(treeBackupSchema, services))),

  backUpMatrix: about(findMatrix, (open, request) => backupReply(request, backUpMatrix(open))),

  async restoreMatrix(request, services) {
    const id = idToRestore(request);
    await requireTeacherOf(services.store, id);
    return json(await restoreMatrix(services, id, await request.largeBody(matrixBackupSchema, services)));
  },
};
