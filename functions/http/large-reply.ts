import { gzipSync } from 'node:zlib';
import { refuse } from '../../shared/core/problem.ts';
import type { WrittenFile } from '../../shared/formats/common/contract.ts';
import type { Message } from '../../shared/messages/message.ts';
import { download, jsonText, reply } from './reply.ts';
import type { ApiRequest } from './request.ts';

export type Body = string | Uint8Array<ArrayBuffer>;

const WORTH_COMPRESSING = 64 * 1024;
/** A view this long is a class's, which gzip shrinks to a fifth. */
const VIEW_WORTH_COMPRESSING = 4096;
/** A Lambda's reply is at most 6 MiB, with its headers. */
const MOST_BYTES = 6_000_000;

/** A Lambda's reply is JSON, in which a text is escaped and bytes are in base 64. */
function sizeInReply(body: Body): number {
  return typeof body === 'string' ? Buffer.byteLength(JSON.stringify(body)) : (body.length * 4) / 3;
}

export function takesGzip(acceptEncoding = ''): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptEncoding);
}

/** Compresses a long text for a caller who takes that. What still would not fit is refused, on a laptop too. */
export function largeReply(
  { http }: ApiRequest,
  body: Body,
  replyWith: (body: Body) => Response,
  tooLarge: Message,
): Response {
  const compress =
    takesGzip(http.header('accept-encoding')) && typeof body === 'string' && body.length > WORTH_COMPRESSING;
  const sent = compress ? new Uint8Array(gzipSync(body)) : body;
  if (sizeInReply(sent) > MOST_BYTES) refuse('too_large', tooLarge);
  const response = replyWith(sent);
  if (compress) response.headers.set('content-encoding', 'gzip');
  return response;
}

/** For a view. It is sent with every move, so it is compressed lightly, and a family's not at all. */
export function compactJson({ http }: ApiRequest, text: string, headers: Record<string, string>): Response {
  if (text.length < VIEW_WORTH_COMPRESSING || !takesGzip(http.header('accept-encoding')))
    return jsonText(text, 200, headers);
  const gzipped = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
  return reply(new Uint8Array(gzipSync(text, { level: 1 })), 200, { ...gzipped, ...headers });
}

export function largeJson(
  request: ApiRequest,
  value: unknown,
  tooLarge: Message,
  headers: Record<string, string> = {},
): Response {
  const replyWith = (sent: Body): Response => reply(sent, 200, { 'content-type': 'application/json', ...headers });
  return largeReply(request, JSON.stringify(value), replyWith, tooLarge);
}

export function largeFile(request: ApiRequest, { body, type }: WrittenFile, name: string, tooLarge: Message): Response {
  return largeReply(request, body, (sent) => download(sent, type, name), tooLarge);
}
