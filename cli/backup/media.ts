import { extname } from 'node:path';
import type { Upload } from '../../shared/api/schemas/packs.ts';
import { persist } from '../../shared/api/transport.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/terminal/backup.ts';
import { MEDIA_PATH, mediaTypeOf } from '../../shared/questions/media.ts';
import type { Owner } from '../remote.ts';
import { sha256 } from './archive.ts';

const TRANSFER_MS = 10 * 60_000;
/** S3 answers 403 for a missing file, and not 404, when the caller may not list the bucket. */
const ABSENT = [403, 404];

function transfer(url: string | URL, request: RequestInit = {}): Promise<Response> {
  return persist(() => fetch(url, { ...request, signal: AbortSignal.timeout(TRANSFER_MS) }), { attempts: 4 });
}

/** Uploads are public, so this carries no key. Undefined if the site has no such file. */
export async function download(origin: string, name: string): Promise<Buffer | undefined> {
  const path = MEDIA_PATH + name;
  const reply = await transfer(origin + path);
  const type = reply.headers.get('content-type');
  if (!reply.ok || !reply.body || type?.includes('html')) {
    await reply.body?.cancel();
    if (ABSENT.includes(reply.status)) return undefined;
    throw new Error(words.badDownload({ path, status: reply.status, type: String(type) }));
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of reply.body as unknown as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LIMITS.mediaBytes) throw new Error(words.downloadTooLarge({ path }));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The form may be posted to an S3 bucket, so it carries only its signature, and never the owner key. */
async function upload({ client, key }: Owner, name: string, content: Buffer, teacher?: string): Promise<string> {
  const json = { name, type: mediaTypeOf(name), size: content.length, teacher };
  const { url, upload: form } = await client.json<Upload>({ method: 'POST', path: '/media', token: key, json });
  const body = new FormData();
  for (const [field, value] of Object.entries(form.fields)) body.append(field, value);
  body.append('file', new Blob([new Uint8Array(content)]), name);
  const reply = await transfer(new URL(form.url, client.origin), { method: 'POST', body });
  await reply.body?.cancel();
  if (!reply.ok) throw new Error(words.uploadRefused({ name, status: reply.status }));
  return url;
}

/**
 * A file keeps its name, unless the site has a different file of that name. It is then named after its own hash, so
 * that a second restore finds it and does not upload it again. `teacher` is whose upload it is to be.
 */
export async function placeMedia(
  owner: Owner,
  name: string,
  content: Buffer,
  teacher?: string,
): Promise<{ url: string; sent: boolean }> {
  for (const candidate of [name, sha256(content).slice(0, 32) + extname(name)]) {
    const there = await download(owner.client.origin, candidate);
    if (!there) return { url: await upload(owner, candidate, content, teacher), sent: true };
    if (there.equals(content)) return { url: MEDIA_PATH + candidate, sent: false };
  }
  throw new Error(words.nameTaken({ name }));
}
