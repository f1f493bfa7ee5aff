import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

// The SDK is pinned to a release that runs on Node 20, so its notice about later releases is noise.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

export interface StoreRequest {
  headers: Record<string, string>;
  body: string | Uint8Array;
}

export interface StoreReply {
  statusCode: number;
  text: string;
}

/** Steps of the SDK that a call within one process has no use for. */
const FOR_A_NETWORK = [
  'getUserAgentMiddleware',
  'httpAuthSchemeMiddleware',
  'httpSigningMiddleware',
  'contentLengthMiddleware',
  'hostHeaderMiddleware',
  'recursionDetectionMiddleware',
  'loggerMiddleware',
];

/** A client for a store on this machine. Its credentials are made up, so the SDK never goes looking for real ones. */
export function localClient(endpoint: string, config: DynamoDBClientConfig): DynamoDBClient {
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  return new DynamoDBClient({ endpoint, credentials, region: 'us-east-1', defaultsMode: 'legacy', ...config });
}

/**
 * A client that hands each request to `answer`, with no socket and no signing, which were a fifth of a move's work.
 * It sends a request again only if it is given a `retryStrategy`.
 */
export function directClient(
  answer: (request: StoreRequest) => Promise<StoreReply>,
  retryStrategy?: DynamoDBClientConfig['retryStrategy'],
): DynamoDBClient {
  async function handle(request: StoreRequest): Promise<object> {
    const { statusCode, text } = await answer(request);
    return { response: { statusCode, headers: {}, body: Buffer.from(text) } };
  }
  // The SDK wants an endpoint, though nothing is sent to it.
  const client = localClient('http://127.0.0.1:9', { requestHandler: { handle }, retryStrategy });
  for (const name of FOR_A_NETWORK) client.middlewareStack.remove(name);
  if (!retryStrategy) client.middlewareStack.remove('retryMiddleware');
  return client;
}
