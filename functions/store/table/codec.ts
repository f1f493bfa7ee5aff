import { deflateRawSync, inflateRawSync } from 'node:zlib';

// Writes are billed by the kilobyte, and a room's JSON shrinks to about a third.

export function deflateJson(value: unknown): Uint8Array {
  return deflateRawSync(JSON.stringify(value));
}

export function inflateJson<Value>(data: Uint8Array, reviver?: (key: string, value: unknown) => unknown): Value {
  return JSON.parse(inflateRawSync(data).toString(), reviver);
}

/** A number as a sort key. */
export function padded(number: number): string {
  return String(number).padStart(8, '0');
}
