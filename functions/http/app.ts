import { type Context, Hono } from 'hono';
import { API_PREFIX, ROUTES } from '../../shared/api/routes/table.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { refuse } from '../../shared/core/problem.ts';
import words from '../../shared/messages/en/server/requests.ts';
import type { Services } from '../instance/services.ts';
import { faultOf, problemFor } from '../runtime/problems.ts';
import { randomId } from '../store/table/secrets.ts';
import { admit } from './access.ts';
import { preflight, problemReply } from './reply.ts';
import { ApiRequest, type Handler, type Handlers, readBody } from './request.ts';

/** What API Gateway knows of a request. `timeEpoch` is when it arrived there, however long a cold start then took. */
interface Bindings {
  requestContext?: { timeEpoch?: number; requestId?: string };
}

export type App = Hono<{ Bindings: Bindings }>;

const unknownRoute: Handler = () => refuse('not_found', words.noSuchRoute({ document: `${API_PREFIX}/openapi.json` }));

/** Reads the body, checks who may call, turns any error into a problem, and logs one line that holds no token, name or answer. */
function serve(services: Services, route: string, handler: Handler): (context: Context) => Promise<Response> {
  const row = ROUTES[route];
  const limit = row?.maxBytes ?? LIMITS.moveBytes;
  return async ({ req, env }) => {
    const began = services.now();
    const { timeEpoch: arrivedAt, requestId = randomId() } = (env as Bindings | undefined)?.requestContext ?? {};
    let response: Response;
    let failure = {};
    try {
      const bytes = req.method === 'POST' || req.method === 'PUT' ? await readBody(req, limit) : new Uint8Array();
      // A move counts as arriving with the end of its body. Otherwise a client could start it in time, and finish it
      // after seeing the answer.
      const request = new ApiRequest(req, bytes, arrivedAt ?? services.now());
      const principal = row ? await admit(row, handler, request, services) : {};
      response = await handler(request, services, principal);
    } catch (error) {
      const problem = problemFor(error, requestId);
      failure = { code: problem.code, ...faultOf(error) };
      response = problemReply(problem);
    }
    services.log({
      requestId,
      method: req.method,
      route,
      status: response.status,
      ms: services.now() - began,
      ...failure,
    });
    return response;
  };
}

export function createApp(services: Services, handlers: Handlers): App {
  const app: App = new Hono();
  for (const [name, handler] of Object.entries(handlers)) {
    const route = ROUTES[name];
    if (!route) throw new Error(`The route table has no "${name}".`);
    app.on(route.method, API_PREFIX + route.path.replace(/{(\w+)}/g, ':$1'), serve(services, name, handler));
  }
  const allow: Handler = ({ http }) => preflight(http.header('access-control-request-headers'));
  app.options('/api/*', serve(services, 'preflight', allow));
  app.notFound(serve(services, 'unknown', unknownRoute));
  return app;
}
