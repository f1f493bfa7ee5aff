import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { LambdaEnvironment } from '../../functions/aws/environment.ts';
import { existingOwnerKey, KEY_FILE } from '../../infra/aws/owner-key.ts';
import { type DeploySettings, SETTINGS_METADATA } from '../../infra/aws/settings.ts';
import words from '../../shared/messages/en/terminal/deploy.ts';
import { listSettings, type Memory } from './memory.ts';

const HASH_VARIABLE = 'OWNER_KEY_HASH' satisfies keyof LambdaEnvironment;

/** What the deployed stack holds. This folder's memory may be older, since another machine may have deployed. */
export interface LiveSite {
  ownerKeyHash?: string;
  /** A stack from version 0.1.0 does not record its settings. */
  settings?: Memory['settings'];
}

const fields = z.record(z.string(), z.unknown());
const templateSchema = z.object({
  Metadata: z.object({ [SETTINGS_METADATA]: z.string().optional() }).optional(),
  Resources: z.record(z.string(), z.object({ Properties: fields.optional() })),
});
const environmentSchema = z.object({ Variables: z.object({ [HASH_VARIABLE]: z.string() }) });

export function readLiveSite(template: string): LiveSite {
  const { Metadata, Resources } = templateSchema.parse(JSON.parse(template));
  const [ownerKeyHash] = Object.values(Resources).flatMap(
    ({ Properties }) => environmentSchema.safeParse(Properties?.Environment).data?.Variables[HASH_VARIABLE] ?? [],
  );
  const settings = Metadata?.[SETTINGS_METADATA];
  return { ownerKeyHash, settings: settings === undefined ? undefined : fields.parse(JSON.parse(settings)) };
}

export function checkOwnerKeyStays(live: LiveSite, env: NodeJS.ProcessEnv, folder: string): void {
  const key = existingOwnerKey(env, folder);
  if (key?.hash === live.ownerKeyHash) return;
  const otherKey = env.PRIMETIME_OWNER_KEY ? words.otherKeyInVariable() : words.otherKeyInFile({ file: KEY_FILE });
  const found = key ? otherKey : words.noKey();
  throw new Error(`${found} ${words.lockOut({ file: KEY_FILE })}`);
}

/**
 * Refuses to overwrite settings that came from another folder. This folder knows those that it is about to deploy,
 * those that it last asked for, and those that the site had before that, in case that deploy failed.
 */
export function checkSettingsAreKnown({ settings }: LiveSite, chosen: DeploySettings, last?: Memory): void {
  if (!settings || [chosen, last?.settings, last?.found].some((known) => isDeepStrictEqual(known, settings))) return;
  const listed = listSettings(settings);
  const found = listed ? words.otherSettings({ settings: listed }) : words.otherDefaults();
  throw new Error(`${found} ${words.keepSettings()}`);
}
