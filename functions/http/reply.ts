import type { Problem } from '../../shared/core/problem.ts';

type Headers = Record<string, string>;

/** Any origin may call, since tokens travel in a header and never in a cookie. */
const COMMON_HEADERS: Headers = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'ETag, Retry-After, Content-Disposition',
  'cache-control': 'private, no-store',
  'x-content-type-options': 'nosniff',
};

export function reply(body: BodyInit | null, status: number, headers: Headers = {}): Response {
  return new Response(body, { status, headers: { ...COMMON_HEADERS, ...headers } });
}

export function jsonText(text: string, status = 200, headers: Headers = {}): Response {
  return reply(text, status, { 'content-type': 'application/json', ...headers });
}

export function json(value: unknown, status = 200, headers: Headers = {}): Response {
  return jsonText(JSON.stringify(value), status, headers);
}

export function problemReply(problem: Problem): Response {
  return json(problem, problem.status, {
    'content-type': 'application/problem+json',
    ...(problem.code === 'busy' && { 'retry-after': '1' }),
    ...(problem.code === 'unauthorized' && { 'www-authenticate': 'Bearer' }),
  });
}

export function preflight(askedHeaders = ''): Response {
  return reply(null, 204, {
    'access-control-allow-methods': 'GET, POST, PUT, DELETE',
    'access-control-allow-headers': askedHeaders,
    'access-control-max-age': '86400',
  });
}

/** A file to save. The name may be a user's text, so it travels percent-encoded. */
export function download(body: string | Uint8Array<ArrayBuffer>, type: string, name: string): Response {
  const safe = encodeURIComponent(name.replace(/[^\p{L}\p{M}\p{N}.]+/gu, '-').replace(/^[-.]+/, ''));
  return reply(body, 200, { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${safe}` });
}
