import type { HonoRequest } from 'hono';
import type * as z from 'zod';
import { ROUTES } from '../../shared/api/routes/table.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/requests.ts';
import type { Services } from '../instance/services.ts';
import { checkBody, parseBody } from '../jobs/bodies.ts';
import type { Caller } from '../play/callers.ts';
import type { SignedInTeacher } from '../teaching/credentials.ts';
import type { Principal } from './access.ts';

const LARGE_BYTES = 64 * 1024;

/** Refuses if what the path names is not there. With a teacher, it also refuses what is another teacher's. */
export type Finder<Subject> = (request: ApiRequest, services: Services, teacher?: SignedInTeacher) => Promise<Subject>;

export interface Handler {
  (request: ApiRequest, services: Services, principal: Principal): Promise<Response> | Response;
  /** A caller with no key is told first that the pack, the tree or the class is not there. */
  findSubject?: Finder<unknown>;
}

/** For a route under `/rooms/{code}`. */
export function inRoom(
  handler: (request: ApiRequest, services: Services, caller: Caller, principal: Principal) => Promise<Response>,
): Handler {
  return (request, services, principal) => handler(request, services, principal.caller as Caller, principal);
}

/** For a route that only teachers may call. */
export function byTeacher(
  handler: (teacher: SignedInTeacher, request: ApiRequest, services: Services) => Promise<Response> | Response,
): Handler {
  return (request, services, { teacher }) => handler(teacher as SignedInTeacher, request, services);
}

/** For a route about one pack, tree, teacher or class. */
export function about<Subject>(
  findSubject: Finder<Subject>,
  handler: (subject: Subject, request: ApiRequest, services: Services) => Promise<Response>,
): Handler {
  const handle: Handler = async (request, services, { teacher }) =>
    handler(await findSubject(request, services, teacher), request, services);
  return Object.assign(handle, { findSubject });
}

/** By the route's name in the route table. */
export type Handlers = Record<string, Handler>;

export function refuseSize(limit: number, tooLarge = words.tooLarge): never {
  const size = limit >= 2 ** 20 ? `${Math.round(limit / 2 ** 20)} MB` : `${Math.round(limit / 1024)} kB`;
  return refuse('too_large', tooLarge({ size }));
}

/** Stops reading as soon as the limit is passed, whatever length the request claims. */
export async function readBody(request: HonoRequest, limit: number): Promise<Uint8Array> {
  const claimed = request.header('content-length');
  if (Number(claimed) > limit) refuseSize(limit);
  if (claimed !== undefined) {
    const whole = new Uint8Array(await request.raw.arrayBuffer());
    return whole.length > limit ? refuseSize(limit) : whole;
  }
  const reader = request.raw.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    if (size > limit) refuseSize(limit);
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

/** A request whose body has been read. Nothing else is checked until asked, so that errors keep their order. */
export class ApiRequest {
  readonly http: HonoRequest;
  readonly bytes: Uint8Array;
  /** When it reached the gateway. Deadlines are judged by this, not by a cold start. */
  readonly arrivedAt: number;
  readonly token: string | undefined;

  constructor(http: HonoRequest, bytes: Uint8Array, arrivedAt: number) {
    this.http = http;
    this.bytes = bytes;
    this.arrivedAt = arrivedAt;
    this.token = /^Bearer +(\S.*)$/i.exec(http.header('authorization') ?? '')?.[1];
  }

  param(name: string): string {
    return this.http.param(name) ?? '';
  }

  json<Value>(schema: z.ZodType<Value>): Value {
    return parseBody(schema, this.bytes);
  }

  /** Whether its body would take long enough to check that moves should not wait for it. */
  get isLarge(): boolean {
    return this.bytes.length > LARGE_BYTES;
  }

  /** The same as `json`, for a route whose body may be megabytes. */
  async largeBody<Value>(schema: z.ZodType<Value>, { runJob }: Services): Promise<Value> {
    const route = this.isLarge && Object.keys(ROUTES).find((name) => ROUTES[name]?.body === schema);
    return route ? ((await runJob(checkBody, route, this.bytes)) as Value) : this.json(schema);
  }

  idempotencyKey(): string | undefined {
    const key = this.http.header('idempotency-key') || undefined;
    if (key && key.length > LIMITS.idempotencyKeyLength) {
      refuse('invalid_request', words.keyTooLong({ most: LIMITS.idempotencyKeyLength }));
    }
    return key;
  }
}
