import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { hashSecret } from '../../../functions/store/table/secrets.ts';
import { findOwnerKey } from '../../../infra/aws/owner-key.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'primetime-key-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

it('makes a key once, and keeps it for the next deploy', () => {
  const first = findOwnerKey({}, folder);
  const key = readFileSync(join(folder, '.primetime/aws-owner-key'), 'utf8').trim();
  expect(first).toEqual({ hash: hashSecret(key), source: 'file' });
  expect(findOwnerKey({}, folder)).toEqual(first);
});

it('takes a key from the environment, and writes it nowhere', () => {
  const key = 'a-key-of-my-own-choosing';
  expect(findOwnerKey({ PRIMETIME_OWNER_KEY: key }, folder).hash).toBe(hashSecret(key));
  expect(existsSync(join(folder, '.primetime'))).toBe(false);
});

it.each(['short', 'long enough, but it has spaces'])('refuses the key "%s"', (key) => {
  expect(() => findOwnerKey({ PRIMETIME_OWNER_KEY: key }, folder)).toThrow(/PRIMETIME_OWNER_KEY must be 16 or more/);
});
