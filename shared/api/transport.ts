import type { Problem } from '../core/problem.ts';
import words from '../messages/en/site/client.ts';

export interface TransportOptions {
  /** The site's address, without `/api/v1`. Empty in a page that the site served. */
  url: string;
  fetch?: typeof fetch;
  /** Called before each further try, so that a screen can show that it is still trying. */
  onRetry?: (attempt: number) => void;
  /** How many times a request is sent before giving up. */
  attempts?: number;
  sleep?: (ms: number) => Promise<void>;
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  token?: string | undefined;
  json?: unknown;
  file?: Blob | Uint8Array<ArrayBuffer> | string;
  headers?: Record<string, string>;
}

export class ApiError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

const TIMEOUT_MS = 30_000;

// `crypto.randomUUID` is missing on plain HTTP, which is how phones reach a laptop.
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function isProblem(reply: Response): boolean {
  return /problem\+json/.test(reply.headers.get('content-type') ?? '');
}

/** A 500 that is not one of our problems is the gateway's, which is how a throttled Lambda shows. */
function isBusy(reply: Response): boolean {
  return [429, 502, 503, 504].includes(reply.status) || (reply.status === 500 && !isProblem(reply));
}

/**
 * The first waits are short because a move must arrive before its deadline. Jitter stops a class retrying all at once.
 */
function backoffMs(attempt: number, reply: Response | undefined): number {
  const jitter = (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) / 255;
  const asked = Math.min(5, Number(reply?.headers.get('retry-after')) || 0) * 1000;
  return asked + Math.min(4000, 50 * 2 ** attempt) * (0.5 + jitter);
}

async function problemOf(reply: Response | undefined): Promise<Problem> {
  if (!reply) {
    return { status: 0, code: 'busy', title: words.offlineTitle(), detail: words.offline() };
  }
  if (isProblem(reply)) return reply.json() as Promise<Problem>;
  const { status } = reply;
  if (status === 413) return { status, code: 'too_large', title: words.tooLargeTitle(), detail: words.tooLarge() };
  return isBusy(reply)
    ? { status, code: 'busy', title: words.busyTitle(), detail: words.busy() }
    : { status, code: 'internal', title: words.unexpectedTitle(), detail: words.unexpected({ status }) };
}

/** Tries again while the server is busy or out of reach. The last try's reply or error is the outcome. */
export async function persist(tryOnce: () => Promise<Response>, options: Partial<TransportOptions>): Promise<Response> {
  const { attempts = 8, sleep = (ms) => new Promise((wake) => setTimeout(wake, ms)) } = options;
  for (let attempt = 1; attempt < attempts; attempt++) {
    const reply = await tryOnce().catch(() => undefined);
    if (reply && !isBusy(reply)) return reply;
    options.onRetry?.(attempt);
    await sleep(backoffMs(attempt, reply));
  }
  return tryOnce();
}

/** Fails if the reply is late, or breaks off half-way. */
async function fetchWhole(options: TransportOptions, path: string, request: RequestInit): Promise<Response> {
  // `AbortSignal.timeout` is missing on iOS 15 and Chrome 100.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TIMEOUT_MS);
  try {
    const address = `${options.url.replace(/\/+$/, '')}/api/v1${path}`;
    const reply = await (options.fetch ?? fetch)(address, { ...request, signal: late.signal });
    await reply.clone().arrayBuffer();
    return reply;
  } finally {
    clearTimeout(timer);
  }
}

/** Sends one request. All but a GET carry a key, the same on each try, so that nothing is done twice. */
export async function send(options: TransportOptions, call: Call): Promise<Response> {
  const { method = 'GET' } = call;
  const headers: Record<string, string> = {
    ...(call.token && { authorization: `Bearer ${call.token}` }),
    ...(call.json !== undefined && { 'content-type': 'application/json' }),
    ...(call.file !== undefined && { 'content-type': 'application/octet-stream' }),
    ...(method !== 'GET' && { 'idempotency-key': randomKey() }),
  };
  for (const [name, value] of Object.entries(call.headers ?? {})) headers[name.toLowerCase()] = value;
  const body = call.file ?? (call.json === undefined ? null : JSON.stringify(call.json));
  const request = { method, headers, body };
  const reply = await persist(() => fetchWhole(options, call.path, request), options).catch(() => undefined);
  if (reply && reply.status < 400) return reply;
  throw new ApiError(await problemOf(reply));
}
