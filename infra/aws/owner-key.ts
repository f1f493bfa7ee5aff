import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hashSecret, newToken } from '../../functions/store/table/secrets.ts';
import words from '../../shared/messages/en/terminal/stack.ts';

export const KEY_FILE = '.primetime/aws-owner-key';
/** Long enough not to be guessed, and safe both in a link and in a header. */
const KEY_PATTERN = /^[\w.~+/=-]{16,}$/;

/** All that the stack may know of the key. */
export interface OwnerKey {
  hash: string;
  /** Where the person who deploys will find the key itself. */
  source: 'variable' | 'file';
}

export class OwnerKeyError extends Error {}

/** The key that a deploy would use, unless it would have to make one. */
export function existingOwnerKey(environment: NodeJS.ProcessEnv, folder: string): OwnerKey | undefined {
  const exists = environment.PRIMETIME_OWNER_KEY || existsSync(join(folder, KEY_FILE));
  return exists ? findOwnerKey(environment, folder) : undefined;
}

/** The key from the environment, or else the one kept under `folder`, which is made the first time. */
export function findOwnerKey(environment: NodeJS.ProcessEnv, folder: string): OwnerKey {
  const given = environment.PRIMETIME_OWNER_KEY;
  const key = (given || keptKey(join(folder, KEY_FILE))).trim();
  const source = given ? 'variable' : 'file';
  if (!KEY_PATTERN.test(key)) throw new OwnerKeyError(words.badOwnerKey({ source, file: KEY_FILE }));
  return { hash: hashSecret(key), source };
}

function keptKey(file: string): string {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${newToken()}\n`, { mode: 0o600, flag: 'wx' });
  }
  return readFileSync(file, 'utf8');
}
