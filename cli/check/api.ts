import { ApiError } from '../../shared/api/client.ts';
import { ACTION_ROUTES, API_PREFIX } from '../../shared/api/routes/table.ts';
import { type Config, configSchema } from '../../shared/api/schemas/replies.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import type { SiteClient } from '../remote.ts';
import { Fault, faultIn } from './fault.ts';
import { fetchPage } from './pages.ts';

/** No room can have this code, because real codes have no vowels. */
const NO_ROOM = 'AAAAAA';

export async function readConfig(client: SiteClient): Promise<Config> {
  const config = configSchema.safeParse(await client.config());
  if (!config.success) throw new Fault(words.otherConfig({ prefix: API_PREFIX }), words.passApi());
  return config.data;
}

export async function checkCors({ origin }: SiteClient): Promise<void> {
  const asked = { origin: 'https://client.example', 'access-control-request-method': 'POST' };
  const { status, headers } = await fetchPage(`${origin}${API_PREFIX}/rooms`, { method: 'OPTIONS', headers: asked });
  if (status >= 300 || !headers.has('access-control-allow-origin')) {
    throw new Fault(words.noCors({ status }), words.passApi());
  }
}

/** A move in a room that does not exist makes each function start and read the table, and changes nothing. */
export async function checkFunctions(client: SiteClient): Promise<void> {
  await client.packs();
  const paths = new Map(Object.values(ACTION_ROUTES).map(({ lambda, path }) => [lambda, path]));
  for (const [lambda, path] of paths) {
    const outcome = await client.send({ method: 'POST', path: path.replace('{code}', NO_ROOM), json: {} }).then(
      ({ status }) => new Error(words.refusalReplaced({ status })),
      (error: unknown) => error,
    );
    if (outcome instanceof ApiError && outcome.problem.code === 'not_found') continue;
    const { message, advice } = faultIn(outcome);
    throw new Fault(words.badFunction({ lambda, cause: message }), advice);
  }
}

export async function checkOwnerKey(client: SiteClient, ownerKey: string | undefined): Promise<void> {
  if (!ownerKey) {
    throw new Fault(words.ownerOnly(), words.setOwnerKey());
  }
  if (!(await client.config(ownerKey)).owner) {
    throw new Fault(words.ownerKeyRefused(), words.checkOwnerKey());
  }
}
