import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { connectTo } from './table.ts';

interface StoreRequest {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

interface StoreReply {
  response: { statusCode: number; headers: Record<string, string>; body: Uint8Array };
}

/** dynalite wants these headers to be there, and checks no signature. */
const UNSIGNED = {
  authorization: 'AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=none',
  'x-amz-date': '20000101T000000Z',
};

/** Steps of the SDK that a call within one process has no use for. */
const FOR_A_NETWORK = [
  'getUserAgentMiddleware',
  'httpAuthSchemeMiddleware',
  'httpSigningMiddleware',
  'contentLengthMiddleware',
  'hostHeaderMiddleware',
  'recursionDetectionMiddleware',
  'retryMiddleware',
  'loggerMiddleware',
];

/** Plays the little of a request and a response that dynalite uses. */
function handOver(server: Server, { headers, body }: StoreRequest): Promise<StoreReply> {
  return new Promise((resolve) => {
    const request = Object.assign(new EventEmitter(), {
      method: 'POST',
      url: '/',
      headers: { ...headers, ...UNSIGNED },
    });
    const response = {
      statusCode: 200,
      setHeader(): void {},
      end(text = ''): void {
        resolve({ response: { statusCode: response.statusCode, headers: {}, body: Buffer.from(text) } });
      },
    };
    server.emit('request', request, response);
    request.emit('data', typeof body === 'string' ? body : Buffer.from(body.buffer, body.byteOffset, body.length));
    request.emit('end');
  });
}

export interface DirectLine {
  connect(): DynamoDBClient;
  /** Takes no more calls, and waits for those under way: closing the store under one would crash the process. */
  close(): Promise<unknown>;
}

/** The SDK over a dynalite in this process, with no socket and no signing, which were a fifth of a move's work. */
export function directLine(server: Server, endpoint: string): DirectLine {
  const underWay = new Set<Promise<StoreReply>>();
  let closed = false;
  async function handle(request: StoreRequest): Promise<StoreReply> {
    if (closed) throw new Error('The store has stopped.');
    const reply = handOver(server, request);
    underWay.add(reply);
    return reply.finally(() => underWay.delete(reply));
  }
  return {
    connect(): DynamoDBClient {
      const client = connectTo(endpoint, { requestHandler: { handle } });
      for (const name of FOR_A_NETWORK) client.middlewareStack.remove(name);
      return client;
    },
    close(): Promise<unknown> {
      closed = true;
      return Promise.allSettled(underWay);
    },
  };
}
