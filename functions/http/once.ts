import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/requests.ts';
import type { Services } from '../instance/services.ts';
import { deriveToken, newToken, randomId } from '../store/table/secrets.ts';
import { json } from './reply.ts';
import type { ApiRequest, Finder, Handler } from './request.ts';

/**
 * A client may send a request several times with one key. Each such copy derives these same values, and so makes the
 * same thing.
 */
export interface Agreed {
  /** When the first copy came. */
  at: number;
  /** An earlier copy was allowed, and may have done any part of the work. */
  resumed: boolean;
  /** As good as random, and not to be worked out from the store without the request's key. */
  token(purpose: string): string;
  id(purpose: string): string;
}

interface Job<Result> {
  /** What the key is scoped to, with the caller's token. */
  scope: string;
  /** A copy that asks for anything else is refused. */
  asked?: unknown;
  /** Refuses, or gives the work, which must be safe to run twice. Its result is stored, so it holds no secret. */
  prepare(agreed: Agreed): Promise<() => Promise<Result>> | (() => Promise<Result>);
}

const ID_LENGTH = 12;

function agreedBy(key: string, { salt, at }: { salt: string; at: number }, resumed: boolean): Agreed {
  const token = (purpose: string): string => deriveToken(salt, purpose, key);
  return { at, resumed, token, id: (purpose) => token(purpose).slice(0, ID_LENGTH) };
}

/**
 * Does a request's work once for its `Idempotency-Key`. A copy finishes what is unfinished, and writes nothing after
 * that. A refusal leaves the key unused. A key too short to be a secret counts as none.
 */
export async function once<Result>(
  request: ApiRequest,
  services: Services,
  job: Job<Result>,
): Promise<{ result: Result; agreed: Agreed }> {
  const { requests } = services.store;
  const key = request.http.header('idempotency-key') ?? '';
  const fresh = { salt: randomId(16), at: services.now() };
  if (key.length < LIMITS.secretKeyMinLength) {
    const agreed = agreedBy(newToken(), fresh, false);
    return { result: await (await job.prepare(agreed))(), agreed };
  }

  const id = deriveToken(key, job.scope, request.http.header('owner-key') ?? request.token ?? '');
  const asked = deriveToken(key, JSON.stringify(job.asked ?? null));
  for (;;) {
    const found = await requests.find<Result>(id);
    const entry = found ?? { ...fresh, asked };
    if (entry.asked !== asked) refuse('conflict', words.keyReused());
    const agreed = agreedBy(key, entry, found !== undefined);
    if (found?.done) return { result: found.done.result, agreed };
    let work: () => Promise<Result>;
    try {
      work = await job.prepare(agreed);
    } catch (error) {
      // The refusal may be due to another copy of this request that has started meanwhile. If so, carry on as its
      // repeat.
      if (!found && (await requests.find(id))) continue;
      throw error;
    }
    if (!found && !(await requests.begin(id, entry))) continue;
    const result = await work();
    await requests.finish(id, entry, result);
    return { result, agreed };
  }
}

/**
 * A route that deletes what its path names. Only the first copy of the request checks that the thing is there. A repeat
 * may find it already gone, and must still finish the work and succeed.
 */
export function deleting(
  findSubject: Finder<unknown>,
  erase: (request: ApiRequest, services: Services) => Promise<void>,
): Handler {
  const handle: Handler = async (request, services, { teacher }) => {
    await once(request, services, {
      scope: `delete ${request.http.path}`,
      async prepare({ resumed }) {
        if (!resumed) await findSubject(request, services, teacher);
        return () => erase(request, services);
      },
    });
    return json({});
  };
  return Object.assign(handle, { findSubject });
}
