import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { refuse } from '../../shared/core/problem.ts';
import type { WrittenFile } from '../../shared/formats/common/contract.ts';
import type { Message } from '../../shared/messages/message.ts';

export interface Contents extends WrittenFile {
  /** For a file that is to be saved. */
  name?: string;
}

/** A large reply that is ready to send. */
export interface Parcel extends Contents {
  isGzipped: boolean;
}

export interface Wrapping {
  mayGzip: boolean;
  /** What to say if it does not fit in a reply. */
  tooLarge: Message;
}

const WORTH_COMPRESSING = 64 * 1024;
/** A Lambda's reply is at most 6 MiB, with its headers. */
const MOST_BYTES = 6_000_000;

/** A Lambda's reply is JSON, in which a text is escaped and bytes are in base 64. */
function sizeInReply(body: WrittenFile['body']): number {
  return typeof body === 'string' ? Buffer.byteLength(JSON.stringify(body)) : (body.length * 4) / 3;
}

export function asJson(value: unknown): Contents {
  return { body: JSON.stringify(value), type: 'application/json' };
}

/** Compresses a long text for a caller who takes that. What still would not fit is refused, on a laptop too. */
export async function wrap(contents: Contents, { mayGzip, tooLarge }: Wrapping): Promise<Parcel> {
  const isGzipped = mayGzip && typeof contents.body === 'string' && contents.body.length > WORTH_COMPRESSING;
  const body = isGzipped ? new Uint8Array(await promisify(gzip)(contents.body)) : contents.body;
  if (sizeInReply(body) > MOST_BYTES) refuse('too_large', tooLarge);
  return { ...contents, body, isGzipped };
}
