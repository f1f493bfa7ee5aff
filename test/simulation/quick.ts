import { quickDatabaseOver } from './quick-sdk.ts';
import { type Options, type Outcome, simulate } from './simulate.ts';

/** As much of a `Request` or a `Response` as the app uses. Node's own make a stream of every body, which is slow. */
class Message {
  readonly headers: Map<string, string>;
  readonly #bytes: Buffer;

  constructor(body, headers: Record<string, string> = {}) {
    this.headers = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
    this.#bytes = Buffer.from(body ?? '');
  }

  async arrayBuffer(): Promise<Buffer> {
    return this.#bytes;
  }
}

class QuickRequest extends Message {
  readonly url: string;
  readonly method: string;

  constructor(url: string, { method, body, headers }) {
    super(body, { ...headers, 'content-length': String(Buffer.byteLength(body ?? '')) });
    this.url = url;
    this.method = method;
  }
}

class QuickResponse extends Message {
  readonly status: number;

  constructor(body, { status, headers }) {
    super(body, headers);
    this.status = status;
  }
}

/** A run with stand-ins for the SDK's client and Node's requests and responses. A seed plays another game with them. */
export async function simulateQuickly(seed: number, options: Options = {}): Promise<Outcome> {
  const real = { Request, Response };
  Object.assign(globalThis, { Request: QuickRequest, Response: QuickResponse });
  try {
    return await simulate(seed, { ...options, connect: quickDatabaseOver });
  } finally {
    Object.assign(globalThis, real);
  }
}
