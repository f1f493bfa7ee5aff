import { extname } from 'node:path/posix';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { siteHeaders } from '../site-headers.ts';

/** Safari before 15.4 does not count the page's own socket as 'self'. */
function ownSocket(url: string): string[] {
  const { host } = new URL(url);
  return /^[\w.-]+(:\d+)?$/.test(host) ? [`ws://${host}`] : [];
}

/** The built site, as CloudFront would serve it. */
export function createSite(folder: string): Hono {
  const files = serveStatic({ root: folder, precompressed: true });
  const page = serveStatic({ root: folder, path: 'index.html', precompressed: true });
  return new Hono()
    .use(async (c, next) => {
      await next();
      // An asset's name holds a hash of its content, so it can be cached for good.
      const immutable = c.res.ok && c.req.path.startsWith('/assets/');
      c.header('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      c.header('Vary', 'Accept-Encoding');
      for (const [name, value] of Object.entries(siteHeaders({ connect: ownSocket(c.req.url) }))) c.header(name, value);
    })
    .get('*', (c, next) => (c.req.path.startsWith('/assets/') || extname(c.req.path) ? files : page)(c, next));
}
