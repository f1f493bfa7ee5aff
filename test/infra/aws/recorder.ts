import { once } from 'node:events';
import { createServer, type IncomingMessage, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Json } from './synthesis.ts';

/** A call to AWS, in the terms that IAM judges it by. */
export interface AwsCall {
  /** The logical id of the Lambda that made it. */
  caller: string;
  action: string;
  resource: string;
}

export interface Service {
  /** The loopback stand-in that answers for it. Without one, every call succeeds with no content. */
  origin?: string;
  describe(request: IncomingMessage, body: Json, caller: string): Omit<AwsCall, 'caller'>[];
}

export interface Recorder {
  origin: string;
  calls: AwsCall[];
  stop(): Promise<unknown>;
}

/** Each Lambda's access key is its logical id, so a signature's scope says who called which service. */
export function signerOf(credential = ''): { caller: string; service: string } {
  const [, caller = 'unsigned', service = 'unknown'] = /(\w+)\/\d{8}\/[\w-]+\/([\w-]+)\//.exec(credential) ?? [];
  return { caller, service };
}

/** The one endpoint that the bundles know. It notes each call, and passes it on to the service's stand-in. */
export async function startRecorder(services: Record<string, Service>): Promise<Recorder> {
  const calls: AwsCall[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, async (request, reply) => {
    const { method, url = '', headers } = request;
    const body = await buffer(request);
    const { caller, service } = signerOf(headers.authorization);
    const standIn = services[service];
    if (!standIn) {
      calls.push({ caller, action: `${service}:${method}`, resource: url });
      return void reply.writeHead(403).end();
    }
    for (const call of standIn.describe(request, JSON.parse(String(body) || '{}'), caller)) {
      calls.push({ caller, ...call });
    }
    if (!standIn.origin) return void reply.writeHead(204).end();
    send(standIn.origin + url, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
      .on('error', () => reply.destroy())
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = (): Promise<unknown> => {
    server.close().closeAllConnections();
    return once(server, 'close');
  };
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, calls, stop };
}
