import { promisify } from 'node:util';
import { deflateRaw, deflateRawSync, inflateRawSync } from 'node:zlib';

// Writes are billed by the kilobyte, and a room's JSON shrinks to about a third.

const LONG_TEXT = 500_000;

export function deflateJson(value: unknown): Uint8Array {
  return deflateRawSync(JSON.stringify(value));
}

/** For a pack, which may be megabytes. One of Node's other threads compresses a long one, so that no move waits. */
export async function deflateLargeJson(value: unknown): Promise<Uint8Array> {
  const text = JSON.stringify(value);
  return text.length > LONG_TEXT ? promisify(deflateRaw)(text) : deflateRawSync(text);
}

export function inflateJson<Value>(data: Uint8Array, reviver?: (key: string, value: unknown) => unknown): Value {
  return JSON.parse(inflateRawSync(data).toString(), reviver);
}

/** A number as a sort key. */
export function padded(number: number): string {
  return String(number).padStart(8, '0');
}
