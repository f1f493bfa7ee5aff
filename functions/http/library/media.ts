import { mediaRequest, type Upload } from '../../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import requestWords from '../../../shared/messages/en/server/requests.ts';
import { listOf } from '../../../shared/messages/lists.ts';
import { MEDIA_PATH, MEDIA_TYPES, mediaTypeOf } from '../../../shared/questions/media.ts';
import { hashSecret } from '../../store/table/secrets.ts';
import { once } from '../once.ts';
import { json } from '../reply.ts';
import { type Handler, refuseSize } from '../request.ts';

function refuseType(): never {
  const kinds = listOf([...new Set(Object.values(MEDIA_TYPES))]);
  return refuse('invalid_file', words.badMediaType({ kinds }));
}

export const uploadMedia: Handler = async (request, services) => {
  const asked = request.json(mediaRequest);
  if (asked.size > LIMITS.mediaBytes) refuseSize(LIMITS.mediaBytes, requestWords.fileTooLarge);
  const { result } = await once(request, services, {
    scope: 'uploadMedia',
    asked,
    prepare({ token }) {
      const name = asked.name ?? `${hashSecret(token('name')).slice(0, 32)}.${MEDIA_TYPES[asked.type]}`;
      const type = mediaTypeOf(name) ?? refuseType();
      return async () => ({ name, type });
    },
  });
  if (!services.media) throw new Error('This function was given nowhere to keep media.');
  // An upload form expires, so a request that is sent again gets a fresh form for the same file name.
  const upload = await services.media.allowUpload(result.name, result.type);
  return json({ url: MEDIA_PATH + result.name, upload } satisfies Upload, 201);
};
