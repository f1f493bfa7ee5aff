import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { LambdaEnvironment } from '../../functions/aws/environment.ts';
import { CAPACITY } from '../../infra/aws/limits.ts';
import { existingOwnerKey, KEY_FILE } from '../../infra/aws/owner-key.ts';
import { type DeploySettings, SETTINGS_METADATA, type Size } from '../../infra/aws/settings.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/terminal/deploy.ts';
import { type Account, STACK_NAME } from './account.ts';
import { listSettings, MEMORY_FILE, type Memory } from './memory.ts';

/** The oldest that the CDK's default synthesiser accepts. */
const OLDEST_BOOTSTRAP = 6;
/** Lambda allows ten requests a second for each concurrent run, and a player sends fewer than one a second. */
const PLAYERS_PER_RUN = 10;
/**
 * A move keeps its Lambda busy until it has pushed the new views, so a class that answers at once needs one run for
 * each seat. The other ten are for the big screen and the host's devices.
 */
const RUNS_FOR_A_CLASS = LIMITS.seats + 10;
/** A stack in these states has never served a site. */
const NEVER_DEPLOYED = ['REVIEW_IN_PROGRESS', 'ROLLBACK_COMPLETE', 'ROLLBACK_FAILED'];

/** What AWS was being asked about when it failed. */
type Topic = 'account' | 'bootstrap' | 'quota' | 'template' | 'stack';

function explain(topic: Topic, error: unknown): string {
  const { name, message, code, $metadata } = error as Error & {
    code?: string;
    $metadata?: { httpStatusCode?: number };
  };
  const cause = message.split('\n')[0] || code || name;
  if (/^(Credentials|Token)ProviderError$/.test(name)) return `${words.noCredentials({ cause })} ${words.signIn()}`;
  if (name.startsWith('ExpiredToken')) return `${words.expiredCredentials()} ${words.signIn()}`;
  if (/InvalidClientTokenId|UnrecognizedClient|SignatureDoesNotMatch/.test(name)) {
    return `${words.refusedCredentials({ cause })} ${words.signIn()}`;
  }
  if (name.startsWith('AccessDenied')) return words.denied({ topic, cause });
  return $metadata?.httpStatusCode ? words.awsFailed({ topic, cause }) : words.unreachable({ topic, cause });
}

function withAdvice<Answer>(topic: Topic, question: Promise<Answer>): Promise<Answer> {
  return question.catch((error: unknown) => {
    throw new Error(explain(topic, error));
  });
}

/** Gives the account's id, which must be `expected` if there is one. */
export async function checkCredentials(account: Account, expected?: string): Promise<string> {
  const id = await withAdvice('account', account.id());
  if (expected && id !== expected) throw new Error(words.otherAccount({ expected, id }));
  return id;
}

export async function checkBootstrap(account: Account): Promise<void> {
  const version = await withAdvice('bootstrap', account.bootstrapVersion());
  if (version >= OLDEST_BOOTSTRAP) return;
  const { region } = account;
  const found = version ? words.oldBootstrap({ region }) : words.noBootstrap({ region });
  throw new Error(`${found} ${words.runBootstrap()}`);
}

/** Says how many players the quota serves. A quota that cannot be read is reported, and the deploy goes on. */
export async function checkQuota(account: Account, size: Size = 'school'): Promise<string> {
  const quota = await account.lambdaQuota().catch((error: unknown) => explain('quota', error));
  if (typeof quota === 'string') return words.unknownQuota({ cause: quota });
  const { region } = account;
  if (quota < 1) throw new Error(words.noQuota({ region }));
  const players = quota * PLAYERS_PER_RUN;
  const { rateLimit } = CAPACITY[size].http;
  const lines = [
    words.quota({ quota, players }),
    words.burst({ quota, seats: LIMITS.seats, needed: RUNS_FOR_A_CLASS }),
    words.overQuota(),
  ];
  if (players >= rateLimit) lines.push(words.throttle({ size, rateLimit }));
  if (players < rateLimit || quota < RUNS_FOR_A_CLASS) lines.push(words.raiseQuota({ region }));
  return lines.join('\n');
}

export function stackStatus(account: Account): Promise<string | undefined> {
  return withAdvice('stack', account.stackStatus());
}

/** Undefined where no site has been deployed. */
export async function findLiveSite(account: Account): Promise<LiveSite | undefined> {
  const status = await stackStatus(account);
  if (status === undefined || NEVER_DEPLOYED.includes(status)) return undefined;
  return readLiveSite(await withAdvice('template', account.template()));
}

/** A deploy from a folder that does not know the site would replace its owner key, and drop its settings. */
export function checkStackIsKnown(region: string, last?: Memory): void {
  if (last?.region === region) return;
  throw new Error(words.unknownStack({ region, stack: STACK_NAME, file: MEMORY_FILE }));
}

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
