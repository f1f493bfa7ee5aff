import { Client } from '../shared/api/client.ts';
import { configSchema } from '../shared/api/schemas/replies.ts';
import type { Call } from '../shared/api/transport.ts';
import words from '../shared/messages/en/terminal/remote.ts';
import { plain } from './text.ts';

export type Say = (line: string) => void;

/** Titles and errors come from archives and servers, which must not be able to send control characters to the terminal. */
export const print: Say = (line) => console.log(plain(line));

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, message } = (error.cause instanceof Error ? error.cause : error) as NodeJS.ErrnoException;
  return plain(message || code || error.message);
}

export function originOf(url: string): string {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Error(words.badAddress({ url }));
}

export function ownerKeyIn(env: NodeJS.ProcessEnv): string | undefined {
  const key = env.PRIMETIME_OWNER_KEY?.trim() || undefined;
  if (key && !/^[!-~]+$/.test(key)) throw new Error(words.badOwnerKey());
  return key;
}

/** Follows no redirect, so that a key or token reaches only the origin that the user named. */
export class SiteClient extends Client {
  readonly origin: string;

  constructor(origin: string, attempts = 6) {
    super({ url: origin, attempts, fetch: (url, request) => fetch(url, { ...request, redirect: 'manual' }) });
    this.origin = origin;
  }

  override async send(call: Call): Promise<Response> {
    const reply = await super.send(call);
    if (reply.status < 300 || reply.status === 304) return reply;
    await reply.body?.cancel();
    throw new Error(words.redirects({ location: String(reply.headers.get('location')) }));
  }

  override async json<Reply>(call: Call): Promise<Reply> {
    const reply = await this.send(call);
    return reply.json().catch(() => {
      throw new Error(words.notJson({ path: call.path }));
    }) as Promise<Reply>;
  }
}

export interface Owner {
  client: SiteClient;
  key: string;
}

export async function signIn(origin: string, key: string | undefined): Promise<Owner> {
  if (!key) throw new Error(words.noOwnerKey({ origin }));
  const client = new SiteClient(origin);
  const explain = (error: unknown): never => {
    throw new Error(words.notPrimetime({ origin, cause: causeOf(error) }));
  };
  // The key is sent only after the site has answered as Primetime, so that a mistyped address does not receive it.
  if (!configSchema.safeParse(await client.config().catch(explain)).success) explain(words.checkAddress());
  if (!(await client.config(key).catch(explain)).owner) throw new Error(words.wrongOwnerKey({ origin }));
  return { client, key };
}
