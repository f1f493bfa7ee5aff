import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { LambdaEnvironment } from '../../functions/aws/environment.ts';
import { KEY_FILE, type OwnerKey } from '../../infra/aws/owner-key.ts';
import { type DeploySettings, SETTINGS_METADATA } from '../../infra/aws/settings.ts';
import { describeSettings, type Memory } from './memory.ts';

const HASH_VARIABLE = 'OWNER_KEY_HASH' satisfies keyof LambdaEnvironment;

/** What the deployed stack holds. This folder's memory may be older, since another machine may have deployed. */
export interface LiveSite {
  ownerKeyHash?: string;
  /** A stack from version 0.1.0 does not say. */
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

export function checkOwnerKeyStays(live: LiveSite, key: OwnerKey | undefined): void {
  if (key?.hash === live.ownerKeyHash) return;
  const found = key ? `The key in ${key.keptIn} is not the site's owner key.` : 'This folder has no owner key.';
  throw new Error(`${found} A deploy would lock out whoever holds the site's.
    Put the site's key in PRIMETIME_OWNER_KEY, or unset that and put it in ${KEY_FILE}.
    To replace it, add --new-owner-key.`);
}

/** The site may have what this folder last asked for, or what it had before, if that deploy failed. */
export function checkSettingsAreKnown({ settings }: LiveSite, chosen: DeploySettings, last?: Memory): void {
  if (!settings || [chosen, last?.settings, last?.found].some((known) => isDeepStrictEqual(known, settings))) return;
  throw new Error(`The site has been deployed from elsewhere, with other settings: ${describeSettings(settings)}.
    Give those to keep them, or add --take-over to give it this folder's owner key and settings.`);
}
