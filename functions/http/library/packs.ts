import { BUILT_IN_PACKS } from '../../../content/packs/built-in.ts';
import { sharingRequest } from '../../../shared/api/schemas/packs.ts';
import type { PackList } from '../../../shared/api/schemas/replies.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import { writtenPackSchema } from '../../../shared/questions/schema.ts';
import type { Services } from '../../instance/services.ts';
import type { SavedPack } from '../../store/library.ts';
import { largeJson } from '../large-reply.ts';
import { once } from '../once.ts';
import { json } from '../reply.ts';
import { type ApiRequest, about, type Handler, type Handlers } from '../request.ts';

function tagged({ revision }: { revision: string }): { etag: string } {
  return { etag: `"${revision}"` };
}

function refuseStale(): never {
  return refuse('conflict', words.changed());
}

/** Undefined for a built-in pack. */
async function findSaved(request: ApiRequest, { store }: Services): Promise<SavedPack | undefined> {
  const id = request.param('id');
  return BUILT_IN_PACKS.has(id) ? undefined : store.library.find(id);
}

function refuseBuiltIn(): never {
  return refuse('forbidden', words.builtInSaveCopy());
}

export function onSavedPack(
  handler: (saved: SavedPack, request: ApiRequest, services: Services) => Promise<Response>,
): Handler {
  return about(findSaved, (saved, request, services) => handler(saved ?? refuseBuiltIn(), request, services));
}

/**
 * Only the first copy of the request checks that the pack exists. A repeat may find it already deleted, and must still
 * succeed.
 */
const deletePack: Handler = async (request, services) => {
  const id = request.param('id');
  await once(request, services, {
    scope: `deletePack ${id}`,
    async prepare({ resumed }) {
      if (!resumed && !(await findSaved(request, services))) refuseBuiltIn();
      return () => services.store.library.delete(id);
    },
  });
  return json({});
};
deletePack.findSubject = findSaved;

export const packHandlers: Handlers = {
  async listPacks(_request, services, { isOwner }) {
    const builtIn = [...BUILT_IN_PACKS].map(([id, { title, questions }]) => {
      return { id, title, size: questions.length, builtIn: true, shared: true };
    });
    const saved = (await services.store.library.list())
      // A shared pack that has been emptied is not offered until it has questions again.
      .filter(({ shared, size }) => (shared && size > 0) || isOwner)
      .map(({ id, title, size, shared, revision }) => {
        return { id, title, size, builtIn: false, shared, ...(isOwner && tagged({ revision })) };
      });
    return json({ packs: [...builtIn, ...saved], owner: isOwner } satisfies PackList);
  },

  async createPack(request, services) {
    const pack = request.json(writtenPackSchema);
    const { result } = await once(request, services, {
      scope: 'createPack',
      asked: pack,
      prepare: (agreed) => async () => {
        const made = { id: agreed.id('pack'), revision: agreed.id('revision') };
        // The result is ignored: the id follows from the request's key, so only a repeat of this request can have taken
        // it.
        await services.store.library.save({ ...made, shared: false, savedAt: agreed.at }, pack);
        return made;
      },
    });
    return json({ id: result.id }, 201, tagged(result));
  },

  getPack: about(findSaved, async (found, request, { store }) => {
    if (!found) return json(BUILT_IN_PACKS.get(request.param('id')), 200, { etag: '"built-in"' });
    const { saved, pack } = await store.library.read(found);
    return largeJson(request, pack, words.tooLargeToSend(), tagged(saved));
  }),

  updatePack: onSavedPack(async (old, request, services) => {
    const pack = request.json(writtenPackSchema);
    const edited = request.http.header('if-match');
    if (!edited) refuse('invalid_request', words.needsEtag());
    const { result } = await once(request, services, {
      scope: `updatePack ${old.id} ${edited}`,
      asked: pack,
      prepare(agreed) {
        const revision = agreed.id('revision');
        if (old.revision === revision) return async () => ({ revision });
        // Compression on the way may have made the ETag weak.
        if (!edited.includes(old.revision)) refuseStale();
        // An edit is later than what it edits, even if that came from a machine whose clock is fast.
        const saved = { ...old, revision, savedAt: Math.max(agreed.at, old.savedAt + 1) };
        return async () => ((await services.store.library.save(saved, pack, old)) ? { revision } : refuseStale());
      },
    });
    return json({ id: old.id }, 200, tagged(result));
  }),

  deletePack,

  sharePack: onSavedPack(async ({ id }, request, { store }) => {
    await store.library.share(id, request.json(sharingRequest).shared);
    return json({});
  }),
};
