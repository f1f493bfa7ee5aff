import { createHmac, randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { problemReply, reply } from '../../functions/http/reply.ts';
import { readBody } from '../../functions/http/request.ts';
import { problemFor } from '../../functions/runtime/problems.ts';
import { type MediaStore, UPLOAD_SECONDS } from '../../functions/runtime/runtime.ts';
import { DISK_FULL, StoreUnavailable } from '../../functions/store/table/database.ts';
import { hashSecret, randomId } from '../../functions/store/table/secrets.ts';
import type { Upload } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/hosting.ts';
import uploadWords from '../../shared/messages/en/server/uploads.ts';
import { MEDIA_PATH, mediaTypeOf } from '../../shared/questions/media.ts';
import { MEDIA_HEADERS } from '../site-headers.ts';

const FORM_OVERHEAD_BYTES = 4096;
const NO_SPACE = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** A folder that takes signed uploads and serves them, as a bucket behind CloudFront does. */
export class LocalMedia implements MediaStore {
  readonly #folder: string;
  readonly #secret: string;
  readonly #now: () => number;

  constructor(data: string, secret: string, now: () => number) {
    this.#folder = join(data, 'media');
    this.#secret = secret;
    this.#now = now;
  }

  async allowUpload(name: string, _type: string, bytes: number): Promise<Upload['upload']> {
    const [size, expires] = [String(bytes), String(this.#now() + UPLOAD_SECONDS * 1000)];
    const query = new URLSearchParams({ size, expires, signature: this.#sign(name, size, expires) });
    return { url: `${MEDIA_PATH}${name}?${query}`, fields: {} };
  }

  delete(name: string): Promise<void> {
    return rm(join(this.#folder, name), { force: true });
  }

  routes(): Hono {
    return new Hono()
      .post(`${MEDIA_PATH}:name`, async ({ req }) => {
        const [name, { size = '', expires = '', signature = '' }] = [req.param('name'), req.query()];
        if (hashSecret(signature) !== hashSecret(this.#sign(name, size, expires)) || this.#now() > Number(expires)) {
          refuse('forbidden', words.uploadNotAllowed());
        }
        const body = await readBody(req, LIMITS.mediaBytes + FORM_OVERHEAD_BYTES);
        await this.#store(name, Number(size), body, req.header('content-type'));
        return reply(null, 204);
      })
      .get(`${MEDIA_PATH}:name`, async (context) => {
        const name = context.req.param('name');
        const type = mediaTypeOf(name);
        const file = type && (await serveStatic({ path: join(this.#folder, name) })(context, async () => {}));
        if (!file) return context.notFound();
        const headers = {
          ...MEDIA_HEADERS,
          'Content-Type': type,
          'Accept-Ranges': 'bytes',
          'Cache-Control': 'max-age=86400',
        };
        for (const [header, value] of Object.entries(headers)) file.headers.set(header, value);
        return file;
      })
      .onError((error) => problemReply(problemFor(error, randomId())));
  }

  async #store(name: string, size: number, body: Uint8Array, type = ''): Promise<void> {
    const form = new Response(body as Uint8Array<ArrayBuffer>, { headers: { 'content-type': type } }).formData();
    const file = (await form.catch(() => undefined))?.get('file');
    if (!(file instanceof Blob) || file.size === 0) refuse('invalid_request', words.uploadWithoutFile());
    if (file.size > size) refuse('too_large', uploadWords.pastSize({ size }));
    await mkdir(this.#folder, { recursive: true });
    // The file is written under another name and then renamed, so that half a file is never served.
    const partial = join(this.#folder, `${randomUUID()}.partial`);
    try {
      await writeFile(partial, Buffer.from(await file.arrayBuffer()));
      await rename(partial, join(this.#folder, name));
    } catch (error) {
      throw NO_SPACE.includes((error as NodeJS.ErrnoException).code ?? '') ? new StoreUnavailable(DISK_FULL) : error;
    } finally {
      await rm(partial, { force: true });
    }
  }

  #sign(...parts: string[]): string {
    return createHmac('sha256', this.#secret).update(JSON.stringify(parts)).digest('base64url');
  }
}
