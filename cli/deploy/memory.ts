import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { hashSecret } from '../../functions/store/table/secrets.ts';
import { KEY_FILE } from '../../infra/aws/owner-key.ts';
import { type DeploySettings, readSettings, SETTING_NAMES, SETTING_VARIABLES } from '../../infra/aws/settings.ts';
import words from '../../shared/messages/en/terminal/deploy.ts';
import { listOf } from '../../shared/messages/lists.ts';
import type { DeployOptions } from './options.ts';

export const MEMORY_FILE = '.primetime/aws-deploy.json';
export const OLD_KEY_FILE = `${KEY_FILE}.old`;

const settingsSchema = z.record(z.string(), z.unknown());
const memorySchema = z.object({
  account: z.string(),
  region: z.string(),
  settings: settingsSchema,
  /** The site's earlier settings, kept until the deploy is known to have replaced them. */
  found: settingsSchema.optional(),
});

/** What the last deploy from a folder asked for. */
export type Memory = z.output<typeof memorySchema>;

export function recall(folder: string): Memory | undefined {
  const file = join(folder, MEMORY_FILE);
  if (!existsSync(file)) return undefined;
  try {
    return memorySchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new Error(words.damagedMemory({ file: MEMORY_FILE }));
  }
}

export function remember(folder: string, memory: Memory): void {
  const file = join(folder, MEMORY_FILE);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(memory, null, 2)}\n`);
}

/** Each setting from its flag, or else its variable, or else the last deploy. */
export function chooseSettings(given: DeployOptions['given'], env: NodeJS.ProcessEnv, last?: Memory): DeploySettings {
  const chosen = SETTING_NAMES.map((name) => [
    name,
    given[name] ?? (env[SETTING_VARIABLES[name]]?.trim() || last?.settings[name]),
  ]);
  return readSettings(Object.fromEntries(chosen), {});
}

/** Empty when every setting has its default. */
export function listSettings(settings: object): string {
  return listOf(Object.entries(settings).map(([name, value]) => `${name}=${value}`));
}

/**
 * Moves the key's file away, so that the CDK app makes a new key. The old key is kept in another file, because it opens
 * the site until a deploy succeeds. After a failed deploy that file already holds the site's key, so the newer key,
 * which the site never got, is deleted instead.
 */
export function retireOwnerKey(folder: string, liveHash?: string): void {
  const [file, aside] = [join(folder, KEY_FILE), join(folder, OLD_KEY_FILE)];
  if (!existsSync(file)) return;
  if (existsSync(aside) && hashSecret(readFileSync(aside, 'utf8').trim()) === liveHash) rmSync(file);
  else renameSync(file, aside);
}
