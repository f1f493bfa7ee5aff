import type { IncomingMessage, RequestListener } from 'node:http';
import { finished } from 'node:stream/promises';
import { getRequestListener } from '@hono/node-server';

interface App {
  fetch(request: Request): Response | Promise<Response>;
}

/** A client that sends more than this is cut off. It allows for a video chosen in place of a question file. */
const MAX_DISCARDED_BYTES = 512 * 1024 * 1024;

/** Reads the rest of a refused body. A client that is answered while still sending sees a reset, and no reply. */
async function discardRest(incoming: IncomingMessage): Promise<void> {
  if (incoming.complete) return;
  let discarded = 0;
  // The handler has stopped reading the body, and its listeners would keep the stream paused.
  incoming.removeAllListeners('readable').removeAllListeners('data');
  incoming.on('data', (chunk: Buffer) => {
    discarded += chunk.length;
    if (discarded > MAX_DISCARDED_BYTES) incoming.destroy();
  });
  await finished(incoming.resume()).catch(() => {});
}

/** The API and the site on one port. */
export function createListener(api: App, site: App, overrideGlobalObjects = false): RequestListener {
  return getRequestListener(
    async (request, env) => {
      const app = /^\/api(\/|$)/.test(new URL(request.url).pathname) ? api : site;
      const reply = await app.fetch(request);
      await discardRest(env.incoming as IncomingMessage);
      return reply;
    },
    { overrideGlobalObjects },
  );
}
