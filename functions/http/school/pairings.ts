import { LIMITS } from '../../../shared/core/limits.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/school.ts';
import { PAIRING_LENGTH, tidyCode } from '../../../shared/school/contract/codes.ts';
import type { Lesson, Pairing } from '../../../shared/school/contract/replies.ts';
import { lessonRequest } from '../../../shared/school/contract/requests.ts';
import { hashSecret } from '../../store/table/secrets.ts';
import { codeFrom, keyFor } from '../../teaching/credentials.ts';
import { type Agreed, once } from '../once.ts';
import { json } from '../reply.ts';
import { type ApiRequest, byTeacher, type Handlers } from '../request.ts';

// A console's code becomes its token. A classroom computer's cannot, because the whole class reads it off the
// projector. So the computer also has a key, which it never shows, and the code only names that key.

const MINUTE_MS = 60_000;

function refuseCode(): never {
  return refuse('not_found', words.noSuchPairing());
}

function codeIn(request: ApiRequest): string {
  return tidyCode(request.param('id'), PAIRING_LENGTH) ?? refuseCode();
}

function pairingOf({ at, token }: Agreed): Pairing {
  const code = codeFrom(token('code'), PAIRING_LENGTH);
  return { code, key: keyFor(code, token('key')), endsAt: at + LIMITS.pairingMinutes * MINUTE_MS };
}

export const pairingHandlers: Handlers = {
  async askToPair(request, services) {
    const { agreed } = await once(request, services, {
      scope: 'askToPair',
      prepare: (agreed) => async () => {
        const { code, key, endsAt } = pairingOf(agreed);
        const keyHash = hashSecret(key);
        const stored = await services.store.teachers.changePairing(
          code,
          agreed.at,
          (old) => old ?? { keyHash, endsAt },
        );
        if (stored?.keyHash !== keyHash) refuse('conflict', words.pairAgain());
      },
    });
    return json(pairingOf(agreed), 201);
  },

  /** The teacher who has paired a computer may pair it again, to make the lesson longer or shorter. */
  pair: byTeacher(async ({ id, keyHash }, request, { store }) => {
    const code = codeIn(request);
    const endsAt = request.arrivedAt + request.json(lessonRequest).minutes * MINUTE_MS;
    await store.teachers.changePairing(code, request.arrivedAt, (old) =>
      old && (old.teacher?.id ?? id) === id ? { ...old, endsAt, teacher: { id, keyHash } } : refuseCode(),
    );
    return json({ code, endsAt } satisfies Lesson);
  }),

  unpair: byTeacher(async ({ id }, request, { store }) => {
    const code = codeIn(request);
    const pairing = await store.teachers.pairing(code, request.arrivedAt);
    if (pairing && pairing.teacher?.id !== id) refuseCode();
    if (pairing) await store.teachers.deletePairing(code);
    return json({});
  }),
};
