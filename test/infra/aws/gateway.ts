import { gunzipSync } from 'node:zlib';
import { startDatabase, TABLE_NAME, type TestDatabase } from '../../support/dynalite.ts';
import { awsServices } from './aws-services.ts';
import { type ConnectionsApi, startConnectionsApi } from './connections-api.ts';
import { httpEvent, messageEvent } from './events.ts';
import { type InvokeApi, startInvokeApi } from './invoke-api.ts';
import { LambdaRunner } from './lambda-runner.ts';
import { type AwsCall, type Recorder, startRecorder } from './recorder.ts';
import type { Json, Synthesis } from './synthesis.ts';

/** Of a Lambda's event, and of its reply, as JSON. */
const PAYLOAD_BYTES = 6 * 1024 * 1024;
/** A browser sends a message as one frame, and the gateway hangs up on a larger one. */
const FRAME_BYTES = 32 * 1024;

interface StandIns {
  database: TestDatabase;
  connections: ConnectionsApi;
  invokes: InvokeApi;
  recorder: Recorder;
  written: Json[];
}

function sizeOf(payload: unknown): number {
  return Buffer.byteLength(JSON.stringify(payload));
}

/** Stands in for both APIs: routes as the template does, to the bundles that the template names. */
export class Gateway {
  readonly database: TestDatabase;
  readonly connections: ConnectionsApi;
  readonly invokes: InvokeApi;
  /** Every call that a bundle has made to AWS. */
  readonly calls: AwsCall[];
  /** Every item that a bundle has put, as it was sent. */
  readonly written: Json[];
  /** The Lambdas that have been invoked, by logical id. */
  readonly warm = new Map<string, LambdaRunner>();
  /** The time for the gateway and for every bundle. Only a test moves it. */
  now = Date.now();
  readonly #synthesis: Synthesis;
  readonly #recorder: Recorder;
  readonly #routes: Record<string, string>;

  constructor(synthesis: Synthesis, { database, connections, invokes, recorder, written }: StandIns) {
    this.database = database;
    this.connections = connections;
    this.invokes = invokes;
    this.calls = recorder.calls;
    this.written = written;
    this.#synthesis = synthesis;
    this.#recorder = recorder;
    this.#routes = synthesis.routes('HTTP');
  }

  static async start(synthesis: Synthesis): Promise<Gateway> {
    const [database, connections, invokes] = await Promise.all([
      startDatabase(),
      startConnectionsApi(),
      startInvokeApi(),
    ]);
    const origins = { table: database.endpoint, connections: connections.origin, invokes: invokes.origin };
    const written: Json[] = [];
    const recorder = await startRecorder(awsServices(synthesis, origins, written));
    return new Gateway(synthesis, { database, connections, invokes, recorder, written });
  }

  /** Like a browser's, it asks for gzip and unpacks it. */
  readonly fetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    if (!request.headers.has('accept-encoding')) request.headers.set('accept-encoding', 'gzip');
    const routes = this.#routes;
    const key = pickRoute(Object.keys(routes), `${request.method} ${new URL(request.url).pathname}`);
    if (!key) return Response.json({ message: 'Not Found' }, { status: 404 });
    const event = await httpEvent(request, key, this.now);
    if (sizeOf(event) > PAYLOAD_BYTES) return Response.json({ message: 'Request Entity Too Large' }, { status: 413 });
    const result = await this.#lambda(routes[key]).invoke(event, this.now);
    if (sizeOf(result) > PAYLOAD_BYTES) return Response.json({ message: 'Internal Server Error' }, { status: 500 });
    const sent = result.body ? Buffer.from(result.body, result.isBase64Encoded ? 'base64' : 'utf8') : null;
    const body = sent && result.headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
    return new Response(body, { status: result.statusCode, headers: result.headers });
  };

  /** Sends a message on a socket, which is opened if need be. */
  say(connection: string, message: unknown): Promise<unknown> {
    if (sizeOf(message) > FRAME_BYTES) throw new Error('The gateway closed the socket with 1009.');
    if (!this.connections.inboxes.has(connection)) this.connections.inboxes.set(connection, []);
    const event = messageEvent(connection, JSON.stringify(message));
    return this.#lambda(this.#synthesis.routes('WEBSOCKET').$default).invoke(event, this.now);
  }

  /** Runs the events that Lambdas have queued for each other. */
  async runQueued(): Promise<void> {
    for (const { name, event } of this.invokes.queue.splice(0)) await this.#lambda(name).invoke(event, this.now);
  }

  /** Runs what the template runs each day. */
  async runDaily(): Promise<void> {
    const [{ Arn }] = this.#synthesis.only('AWS::Events::Rule').Properties.Targets;
    await this.#lambda(Arn.replace('.Arn', '')).invoke({ 'detail-type': 'Scheduled Event' }, this.now);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.warm.values()].map((lambda) => lambda.stop()));
    await this.#recorder.stop();
    await Promise.all([this.database.stop(), this.connections.stop(), this.invokes.stop()]);
  }

  #lambda(id = ''): LambdaRunner {
    const resource = this.#synthesis.resource(id);
    const stage = new URL(resource.Properties.Environment.Variables.CONNECTIONS_URL).pathname;
    const lambda =
      this.warm.get(id) ??
      new LambdaRunner(this.#synthesis.folder, resource, {
        TABLE_NAME,
        CONNECTIONS_URL: this.#recorder.origin + stage,
        AWS_ENDPOINT_URL: this.#recorder.origin,
        AWS_REGION: 'us-east-1',
        AWS_ACCESS_KEY_ID: id,
        AWS_SECRET_ACCESS_KEY: 'local',
        AWS_EC2_METADATA_DISABLED: 'true',
        AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      });
    this.warm.set(id, lambda);
    return lambda;
  }
}

/** As API Gateway picks: a full match first, and a greedy one only after. */
export function pickRoute(keys: string[], asked: string): string | undefined {
  const matches = keys.filter((key) => {
    const pattern = key
      .replaceAll('.', '\\.')
      .replace(/^ANY/, '\\w+')
      .replace(/{\w+\+}/, '.+')
      .replace(/{\w+}/g, '[^/]+');
    return new RegExp(`^${pattern}$`).test(asked);
  });
  return matches.find((key) => !key.includes('+}')) ?? matches[0];
}
