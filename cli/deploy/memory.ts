import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { hashSecret } from '../../functions/store/table/secrets.ts';
import { KEY_FILE } from '../../infra/aws/owner-key.ts';
import { type DeploySettings, readSettings, SETTING_VARIABLES } from '../../infra/aws/settings.ts';
import { type DeployOptions, SETTING_NAMES } from './options.ts';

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
    throw new Error(`${MEMORY_FILE} is damaged. Mend it, or delete it and give every setting again.`);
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

export function describeSettings(settings: object): string {
  return (
    Object.entries(settings)
      .map(([name, value]) => `${name}=${value}`)
      .join(', ') || 'the defaults'
  );
}

/**
 * The app makes a key when it finds none. The old one is put aside, since it opens the site until a deploy succeeds.
 * After a deploy that failed, the site's key is aside already, and the unused one must not take its place.
 */
export function retireOwnerKey(folder: string, liveHash?: string): void {
  const [file, aside] = [join(folder, KEY_FILE), join(folder, OLD_KEY_FILE)];
  if (!existsSync(file)) return;
  if (existsSync(aside) && hashSecret(readFileSync(aside, 'utf8').trim()) === liveHash) rmSync(file);
  else renameSync(file, aside);
}
