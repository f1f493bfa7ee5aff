import { gzipSync } from 'node:zlib';
import type { Message } from '../../shared/messages/message.ts';
import { asJson, type Contents, type Parcel, type Wrapping, wrap } from '../jobs/parcel.ts';
import { download, jsonText, reply } from './reply.ts';
import type { ApiRequest } from './request.ts';

/** A view this long is a class's, which gzip shrinks to a fifth. */
const VIEW_WORTH_COMPRESSING = 4096;

export function takesGzip(acceptEncoding = ''): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptEncoding);
}

/** For a view. It is sent with every move, so it is compressed lightly, and a family's not at all. */
export function compactJson({ http }: ApiRequest, text: string, headers: Record<string, string>): Response {
  if (text.length < VIEW_WORTH_COMPRESSING || !takesGzip(http.header('accept-encoding')))
    return jsonText(text, 200, headers);
  const gzipped = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
  return reply(new Uint8Array(gzipSync(text, { level: 1 })), 200, { ...gzipped, ...headers });
}

export function wrappingFor({ http }: ApiRequest, tooLarge: Message): Wrapping {
  return { mayGzip: takesGzip(http.header('accept-encoding')), tooLarge };
}

export function parcelReply({ body, type, name, isGzipped }: Parcel, headers: Record<string, string> = {}): Response {
  const response =
    name === undefined ? reply(body, 200, { 'content-type': type, ...headers }) : download(body, type, name);
  if (isGzipped) response.headers.set('content-encoding', 'gzip');
  return response;
}

export async function largeReply(request: ApiRequest, contents: Contents, tooLarge: Message): Promise<Response> {
  return parcelReply(await wrap(contents, wrappingFor(request, tooLarge)));
}

export async function largeJson(
  request: ApiRequest,
  value: unknown,
  tooLarge: Message,
  headers?: Record<string, string>,
): Promise<Response> {
  return parcelReply(await wrap(asJson(value), wrappingFor(request, tooLarge)), headers);
}
