import { createHash, createHmac, randomBytes } from 'node:crypto';
import { range } from '../../../shared/core/lists.ts';
import { type Random, replayable } from '../../../shared/core/random.ts';

export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** A digest cut to `bytes`, for what is stored in every version of a room and so must be short. */
export function digest(text: string | Uint8Array, bytes: number): string {
  return createHash('sha256').update(text).digest().toString('base64url', 0, bytes);
}

export function hashToken(token: string): string {
  return digest(token, 12);
}

export function randomId(bytes = 9): string {
  return randomBytes(bytes).toString('base64url');
}

export function newToken(): string {
  return randomId(24);
}

/** Numbers that look random, and are the same each time for one secret and purpose. */
export function randomFrom(secret: string, ...parts: string[]): Random {
  const bytes = Buffer.from(deriveToken(secret, ...parts), 'base64url');
  // A seed that is all zeros gives only zeros.
  return replayable(range(4).map((word) => bytes.readInt32BE(word * 4) | 1));
}

/** The same token for the same join, without storing it. */
export function deriveToken(salt: string, ...parts: string[]): string {
  return createHmac('sha256', salt).update(JSON.stringify(parts)).digest().toString('base64url', 0, 24);
}
