import { extname } from 'node:path/posix';
import { gzipSync } from 'node:zlib';
import { GetObjectCommand, NoSuchKey, type S3Client } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { type Context, Hono } from 'hono';
import { MEDIA_PATH, mediaTypeOf } from '../../shared/questions/media.ts';
import { takesGzip } from '../http/large-reply.ts';
import type { SiteEnvironment } from './environment.ts';

interface SiteFile {
  bytes: Uint8Array<ArrayBuffer>;
  gzipped?: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

const MEDIA_LINK_SECONDS = 60 * 60;
/** Far shorter than the link's life, so a browser never follows one that has run out. */
const MEDIA_REDIRECT_SECONDS = 5 * 60;
const COMPRESSIBLE = /\.(html|js|css|json|svg|txt|webmanifest)$/;
const BUILT_NAME = /^[\w-][\w./-]{0,200}$/;

/** Does CloudFront's work for a stack without it: the site from its bucket, and media by a signed link. */
export function createSiteApp(client: S3Client, environment: SiteEnvironment): Hono {
  const securityHeaders: Record<string, string> = JSON.parse(environment.SITE_HEADERS);

  return new Hono()
    .use(async (context, next) => {
      await next();
      for (const [name, value] of Object.entries(securityHeaders)) context.header(name, value);
    })
    .get(`${MEDIA_PATH}:name`, async (context) => {
      const name = context.req.param('name');
      const type = mediaTypeOf(name);
      if (!type) return context.notFound();
      // The browser is sent to S3, because a clip may be too large for a Lambda's reply and media players ask for ranges.
      const file = { Bucket: environment.MEDIA_BUCKET, Key: MEDIA_PATH.slice(1) + name, ResponseContentType: type };
      context.header('Cache-Control', `private, max-age=${MEDIA_REDIRECT_SECONDS}`);
      return context.redirect(
        await getSignedUrl(client, new GetObjectCommand(file), { expiresIn: MEDIA_LINK_SECONDS }),
      );
    })
    .get('*', async (context) => {
      const { path } = context.req;
      const key = path.startsWith('/assets/') || extname(path) ? path.slice(1) : 'index.html';
      const file = await readFile(client, environment.SITE_BUCKET, key);
      return file ? send(context, file) : context.notFound();
    });
}

async function readFile(client: S3Client, Bucket: string, Key: string): Promise<SiteFile | undefined> {
  if (!BUILT_NAME.test(Key)) return undefined;
  try {
    const { Body, ContentType, CacheControl } = await client.send(new GetObjectCommand({ Bucket, Key }));
    const bytes = new Uint8Array((await Body?.transformToByteArray()) ?? []);
    return {
      bytes,
      gzipped: COMPRESSIBLE.test(Key) ? new Uint8Array(gzipSync(bytes)) : undefined,
      headers: {
        'Content-Type': ContentType ?? 'application/octet-stream',
        'Cache-Control': CacheControl ?? 'no-cache',
        Vary: 'Accept-Encoding',
      },
    };
  } catch (error) {
    if (error instanceof NoSuchKey) return undefined;
    throw error;
  }
}

function send(context: Context, { bytes, gzipped, headers }: SiteFile): Response {
  return gzipped && takesGzip(context.req.header('accept-encoding'))
    ? context.body(gzipped, 200, { ...headers, 'Content-Encoding': 'gzip' })
    : context.body(bytes, 200, headers);
}
