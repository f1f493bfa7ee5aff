import { ApiError } from '../../shared/api/client.ts';
import { ACTION_ROUTES, API_PREFIX } from '../../shared/api/routes/table.ts';
import { type Config, configSchema } from '../../shared/api/schemas/replies.ts';
import type { SiteClient } from '../remote.ts';
import { Fault, faultIn, PASS_API } from './fault.ts';
import { fetchPage } from './pages.ts';

/** A real code has no vowels. */
const NO_ROOM = 'AAAAAA';

export async function readConfig(client: SiteClient): Promise<Config> {
  const config = configSchema.safeParse(await client.config());
  if (!config.success) throw new Fault(`${API_PREFIX}/config is not Primetime's.`, PASS_API);
  return config.data;
}

export async function checkCors({ origin }: SiteClient): Promise<void> {
  const asked = { origin: 'https://client.example', 'access-control-request-method': 'POST' };
  const { status, headers } = await fetchPage(`${origin}${API_PREFIX}/rooms`, { method: 'OPTIONS', headers: asked });
  if (status >= 300 || !headers.has('access-control-allow-origin')) {
    throw new Fault(`A CORS preflight is not allowed (status ${status}), so other sites' clients will fail.`, PASS_API);
  }
}

/** A move in a room that does not exist makes each function start and read the table, and changes nothing. */
export async function checkFunctions(client: SiteClient): Promise<void> {
  await client.packs();
  const paths = new Map(Object.values(ACTION_ROUTES).map(({ lambda, path }) => [lambda, path]));
  for (const [lambda, path] of paths) {
    const outcome = await client.send({ method: 'POST', path: path.replace('{code}', NO_ROOM), json: {} }).then(
      ({ status }) => new Error(`A refusal came back with status ${status}, as if an error page had replaced it.`),
      (error: unknown) => error,
    );
    if (outcome instanceof ApiError && outcome.problem.code === 'not_found') continue;
    const { message, advice } = faultIn(outcome);
    throw new Fault(`The "${lambda}" function does not answer as it should. ${message}`, advice);
  }
}

export async function checkOwnerKey(client: SiteClient, ownerKey: string | undefined): Promise<void> {
  if (!ownerKey) {
    throw new Fault('Only the owner may open rooms here, so no game was played.', 'Set PRIMETIME_OWNER_KEY.');
  }
  if (!(await client.config(ownerKey)).owner) {
    const advice =
      "Set PRIMETIME_OWNER_KEY to this site's key. If it is, a proxy is dropping the Authorization header.";
    throw new Fault('The owner key was refused, so no game was played.', advice);
  }
}
