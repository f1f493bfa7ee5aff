import { siteHeaders } from '../../infra/site-headers.ts';
import { ApiError } from '../../shared/api/client.ts';
import { SCHOOL_ROUTES } from '../../shared/api/routes/school.ts';
import { ACTION_ROUTES, API_PREFIX } from '../../shared/api/routes/table.ts';
import { type Config, configSchema } from '../../shared/api/schemas/replies.ts';
import words from '../../shared/messages/en/terminal/check.ts';
import { listOf } from '../../shared/messages/lists.ts';
import { causeOf, type SiteClient } from '../remote.ts';
import { Fault, faultIn } from './fault.ts';

export interface Page {
  status: number;
  headers: Headers;
  text: string;
}

const DEEP_LINKS = ['/join', '/trees/starter', '/reference', '/me', '/class/new', '/sign-in/pair'];
const REPLY_MS = 30_000;

function connectionAdvice(cause: string): string {
  if (/ENOTFOUND|EAI_AGAIN/.test(cause)) return words.checkDns();
  if (/cert|ssl|tls/i.test(cause)) return words.checkCertificate();
  return words.checkAddress();
}

async function fetchPage(url: string, request: RequestInit = {}): Promise<Page> {
  try {
    const reply = await fetch(url, { ...request, redirect: 'manual', signal: AbortSignal.timeout(REPLY_MS) });
    return { status: reply.status, headers: reply.headers, text: await reply.text() };
  } catch (error) {
    throw new Fault(words.unreachable({ url, cause: causeOf(error) }), connectionAdvice(causeOf(error)));
  }
}

function isOurs({ status, headers, text }: Page): boolean {
  return status === 200 && /html/.test(headers.get('content-type') ?? '') && /Primetime/.test(text);
}

export async function reach(origin: string): Promise<Page> {
  const home = await fetchPage(`${origin}/`);
  const elsewhere = home.status < 400 && home.headers.get('location');
  if (elsewhere) throw new Fault(words.redirects({ location: elsewhere }), words.checkRedirect());
  return home;
}

export async function checkHome(origin: string, home: Page): Promise<void> {
  const assets = [...home.text.matchAll(/(?:src|href)="(\/assets\/[^"]+\.(js|css))"/g)];
  if (!isOurs(home) || assets.length === 0) {
    throw new Fault(words.otherHome({ status: home.status }), words.giveSiteAddress());
  }
  for (const [, path = '', extension] of assets) {
    const { status, headers } = await fetchPage(origin + path);
    const type = headers.get('content-type');
    if (status !== 200 || !type?.includes(extension === 'js' ? 'javascript' : 'css')) {
      throw new Fault(
        type === null ? words.untypedAsset({ path, status }) : words.badAsset({ path, status, type }),
        words.redeploy(),
      );
    }
  }
}

export function checkHeaders({ headers }: Page): void {
  const missing = Object.keys(siteHeaders({ connect: [] })).filter((name) => !headers.has(name));
  if (missing.length > 0) throw new Fault(words.missingHeaders({ headers: listOf(missing) }), words.passHeaders());
  if (!/no-cache|no-store|max-age=0/.test(headers.get('cache-control') ?? '')) {
    throw new Fault(words.pageCached(), words.serveUncached());
  }
}

export async function checkDeepLinks(origin: string): Promise<void> {
  for (const path of DEEP_LINKS) {
    const page = await fetchPage(origin + path);
    if (isOurs(page)) continue;
    throw new Fault(words.badDeepLink({ path, status: page.status }), words.serveIndex());
  }
}

/** A browser refuses some sockets that Node would open, so connecting to one does not prove that players can. */
export function checkSocketAllowed(origin: string, { headers }: Page, socket: URL): void {
  if (origin.startsWith('https:') && socket.protocol !== 'wss:') {
    throw new Fault(words.insecureSocket({ url: socket.href }), words.serveWss());
  }
  const sources = /connect-src([^;]*)/.exec(headers.get('content-security-policy') ?? '')?.[1]?.split(/\s+/);
  const own = socket.host === new URL(origin).host ? ["'self'"] : [];
  const names = [...own, '*', socket.protocol, socket.origin, socket.href];
  if (sources && !names.some((name) => sources.includes(name))) {
    throw new Fault(words.socketForbidden({ origin: socket.origin }), words.allowOrigin());
  }
}

/** No room can have this code, because real codes have no vowels. It is too short for a class's id. */
const NOTHING = 'AAAAAA';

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

/** Asking about a room or a class that does not exist makes each function start and read the table, and changes nothing. */
export async function checkFunctions(client: SiteClient): Promise<void> {
  await client.packs();
  const routes = [...Object.values(ACTION_ROUTES), SCHOOL_ROUTES.addPupils];
  for (const [lambda, path] of new Map(routes.map((route) => [route.lambda, route.path]))) {
    const outcome = await client.send({ method: 'POST', path: path.replace(/{\w+}/, NOTHING), json: {} }).then(
      ({ status }) => new Error(words.refusalReplaced({ status })),
      (error: unknown) => error,
    );
    if (outcome instanceof ApiError && outcome.problem.code === 'not_found') continue;
    const { message, advice } = faultIn(outcome);
    throw new Fault(words.badFunction({ lambda, cause: message }), advice);
  }
}

export async function checkOwnerKey(client: SiteClient, ownerKey: string | undefined): Promise<void> {
  if (!ownerKey) throw new Fault(words.ownerOnly(), words.setOwnerKey());
  if (!(await client.config(ownerKey)).owner) throw new Fault(words.ownerKeyRefused(), words.checkOwnerKey());
}
