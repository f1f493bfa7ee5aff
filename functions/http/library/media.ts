import { type MediaRequest, mediaRequest, type Upload } from '../../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { sum } from '../../../shared/core/lists.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import requestWords from '../../../shared/messages/en/server/requests.ts';
import schoolWords from '../../../shared/messages/en/server/school.ts';
import uploadWords from '../../../shared/messages/en/server/uploads.ts';
import { listOf } from '../../../shared/messages/lists.ts';
import { MEDIA_PATH, MEDIA_TYPES, mediaTypeOf } from '../../../shared/questions/media.ts';
import type { Store } from '../../store/store.ts';
import { OWNER } from '../../store/table/owned-ids.ts';
import { hashSecret } from '../../store/table/secrets.ts';
import { type Ledger, ledgerFor, Uploads } from '../../store/uploads.ts';
import { holdsOwnerKey, type SignedInTeacher } from '../../teaching/credentials.ts';
import { once } from '../once.ts';
import { json } from '../reply.ts';
import { byTeacher, type Handler, refuseSize } from '../request.ts';

function refuseType(): never {
  const kinds = listOf([...new Set(Object.values(MEDIA_TYPES))]);
  return refuse('invalid_file', words.badMediaType({ kinds }));
}

/** Whose file it will be. One that is named, and is nobody's, may be older than the ledgers, and stays out of them. */
async function keeperOf(
  { teachers }: Store,
  sender: SignedInTeacher,
  asked: MediaRequest,
): Promise<string | undefined> {
  const { name, teacher } = asked;
  if (name === undefined && teacher === undefined) return sender.id;
  if (!holdsOwnerKey(sender)) refuse('forbidden', uploadWords.ownerNames());
  if (teacher === undefined || teacher === OWNER) return teacher;
  return (await teachers.find(teacher))?.id ?? refuse('not_found', schoolWords.noSuchTeacher());
}

function requireWithinQuota(ledger: Ledger): void {
  const { quotaBytes, quotaFiles, unusedDays, draftDays } = LIMITS;
  const files = Object.values(ledger);
  if (files.length <= quotaFiles && sum(files.map(({ size }) => size)) <= quotaBytes) return;
  const limits = { megabytes: quotaBytes / 2 ** 20, files: quotaFiles, unusedDays, leastDays: draftDays + unusedDays };
  refuse('too_large', uploadWords.overQuota(limits));
}

export const uploadMedia: Handler = byTeacher(async (sender, request, services) => {
  const asked = request.json(mediaRequest);
  const { size } = asked;
  if (size > LIMITS.mediaBytes) refuseSize(LIMITS.mediaBytes, requestWords.fileTooLarge);
  const keeper = await keeperOf(services.store, sender, asked);
  const uploads = new Uploads(services.database);
  const { result } = await once(request, services, {
    scope: 'uploadMedia',
    asked,
    async prepare({ token, at }) {
      const name = asked.name ?? `${hashSecret(token('name')).slice(0, 32)}.${MEDIA_TYPES[asked.type]}`;
      const type = mediaTypeOf(name) ?? refuseType();
      if (keeper === undefined) return async () => ({ name, type });

      function withFile(old: Ledger): Ledger {
        const ledger = { ...old, [name]: { size, at } };
        if (sender.id !== OWNER && !old[name]) requireWithinQuota(ledger);
        return ledger;
      }
      const id = ledgerFor(keeper, name);
      // A refusal here leaves the request's key unused. The write checks again, since other uploads may come first.
      withFile(await uploads.ledger(id));
      return () => uploads.change(id, withFile).then(() => ({ name, type }));
    },
  });
  if (!services.media) throw new Error('This function was given nowhere to keep media.');
  // An upload form expires, so a request that is sent again gets a fresh form for the same file name.
  const upload = await services.media.allowUpload(result.name, result.type, size);
  return json({ url: MEDIA_PATH + result.name, upload } satisfies Upload, 201);
});
