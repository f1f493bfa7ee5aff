import type { Problem } from './problem.ts';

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

const RETRIED_STATUSES = [429, 502, 503, 504];
const TIMEOUT_MS = 30_000;

// `crypto.randomUUID` is missing on plain HTTP, which is how phones reach a laptop.
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function backoffMs(attempt: number, reply: Response | undefined): number {
  const jitter = (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) / 255;
  const asked = Math.min(5, Number(reply?.headers.get('retry-after')) || 0) * 1000;
  return asked + Math.min(4000, 200 * 2 ** attempt) * jitter;
}

async function problemOf(reply: Response | undefined): Promise<Problem> {
  if (!reply) {
    return { status: 0, code: 'busy', title: 'Offline', detail: 'The server cannot be reached. Check the connection.' };
  }
  if (reply.headers.get('content-type')?.includes('problem+json')) return reply.json() as Promise<Problem>;
  const { status } = reply;
  if (status === 413) return { status, code: 'too_large', title: 'Too large', detail: 'That is too large to send.' };
  return RETRIED_STATUSES.includes(status)
    ? { status, code: 'busy', title: 'Busy', detail: 'The server is busy. Try again in a moment.' }
    : { status, code: 'internal', title: 'Unexpected reply', detail: `The server replied with status ${status}.` };
}

/** One try. A reply that is late, or breaks off half-way, counts as none. */
async function tryOnce(
  options: TransportOptions,
  address: string,
  request: RequestInit,
): Promise<Response | undefined> {
  // `AbortSignal.timeout` is missing on iOS 15 and Chrome 100.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), TIMEOUT_MS);
  try {
    const reply = await (options.fetch ?? fetch)(address, { ...request, signal: late.signal });
    await reply.clone().arrayBuffer();
    return reply;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** Sends one request, again and again while the server is busy or out of reach. */
export async function send(options: TransportOptions, call: Call): Promise<Response> {
  const { attempts = 8, sleep = (ms) => new Promise((wake) => setTimeout(wake, ms)) } = options;
  const headers = {
    ...(call.token && { authorization: `Bearer ${call.token}` }),
    ...(call.json !== undefined && { 'content-type': 'application/json' }),
    ...(call.file !== undefined && { 'content-type': 'application/octet-stream' }),
    ...call.headers,
  };
  const body = call.file ?? (call.json === undefined ? null : JSON.stringify(call.json));
  const address = `${options.url.replace(/\/+$/, '')}/api/v1${call.path}`;
  for (let attempt = 1; ; attempt++) {
    const reply = await tryOnce(options, address, { method: call.method ?? 'GET', headers, body });
    if (reply && reply.status < 400) return reply;
    if (attempt >= attempts || (reply && !RETRIED_STATUSES.includes(reply.status))) {
      throw new ApiError(await problemOf(reply));
    }
    options.onRetry?.(attempt);
    await sleep(backoffMs(attempt, reply));
  }
}
