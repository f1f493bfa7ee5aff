import { CAPACITY } from '../../infra/aws/limits.ts';
import type { Size } from '../../infra/aws/settings.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { type Account, STACK_NAME } from './account.ts';
import { type LiveSite, readLiveSite } from './live-site.ts';
import { MEMORY_FILE, type Memory } from './memory.ts';

/** The oldest that the CDK's default synthesiser accepts. */
const OLDEST_BOOTSTRAP = 6;
/** Lambda takes ten requests a second for each run at once, and a player who polls and answers sends under one. */
const PLAYERS_PER_RUN = 10;
/** A move holds its run until its pushes are sent, so moves that come together need one each. The rest are for screens. */
const RUNS_FOR_A_CLASS = LIMITS.seats + 10;
/** A stack in these states has never served a site. */
const NEVER_DEPLOYED = ['REVIEW_IN_PROGRESS', 'ROLLBACK_COMPLETE', 'ROLLBACK_FAILED'];

const SIGN_IN = 'Sign in with "aws login" or "aws configure", or choose a profile with --profile.';

function explain(doing: string, error: unknown): string {
  const { name, message, code, $metadata } = error as Error & {
    code?: string;
    $metadata?: { httpStatusCode?: number };
  };
  const said = `(${message.split('\n')[0] || code || name})`;
  if (/^(Credentials|Token)ProviderError$/.test(name)) return `Found no usable AWS credentials ${said}. ${SIGN_IN}`;
  if (name.startsWith('ExpiredToken')) return `The AWS credentials have expired. ${SIGN_IN}`;
  if (/InvalidClientTokenId|UnrecognizedClient|SignatureDoesNotMatch/.test(name)) {
    return `AWS refused the credentials ${said}. Check them, and that the account has this Region enabled. ${SIGN_IN}`;
  }
  if (name.startsWith('AccessDenied')) {
    return `These credentials may not ${doing} ${said}. Use an administrator's, in a Region that the account may use.`;
  }
  return $metadata?.httpStatusCode
    ? `AWS failed to ${doing} ${said}. Try again in a minute.`
    : `Could not reach AWS to ${doing} ${said}. Check the connection, and how the Region is spelt.`;
}

function withAdvice<Answer>(doing: string, question: Promise<Answer>): Promise<Answer> {
  return question.catch((error: unknown) => {
    throw new Error(explain(doing, error));
  });
}

/** Gives the account's id, which must be `expected` if there is one. */
export async function checkCredentials(account: Account, expected?: string): Promise<string> {
  const id = await withAdvice('identify the account', account.id());
  if (expected && id !== expected) {
    throw new Error(`This folder deploys to account ${expected}, but the credentials are for ${id}.
      Choose others with --profile, or add --take-over to deploy to ${id} from now on.`);
  }
  return id;
}

export async function checkBootstrap(account: Account): Promise<void> {
  const version = await withAdvice('read the bootstrap version', account.bootstrapVersion());
  if (version >= OLDEST_BOOTSTRAP) return;
  throw new Error(`The account ${version ? 'has too old a bootstrap' : 'is not bootstrapped'} in ${account.region}.
    Run this again with --bootstrap, which sets up the bucket and roles that the CDK deploys with.`);
}

/** Says what the quota serves. A quota that cannot be read stops nothing. */
export async function checkQuota(account: Account, size: Size = 'school'): Promise<string> {
  const quota = await account.lambdaQuota().catch((error: unknown) => explain('read the Lambda quota', error));
  if (typeof quota === 'string') return `Lambda quota: unknown. ${quota}`;
  const raise = `ask for more "Concurrent executions" of AWS Lambda, in the Service Quotas console for ${account.region}.`;
  if (quota < 1) throw new Error(`The account may run no Lambdas, so nobody could play. First ${raise}`);
  const players = quota * PLAYERS_PER_RUN;
  const { rateLimit } = CAPACITY[size].http;
  const lines = [
    `Lambda quota: ${quota} at once. In steady play that serves about ${players} players across all rooms.`,
    `In a burst, about ${quota} can answer or buzz at the same moment, and a class of ${LIMITS.seats} needs a quota of ${RUNS_FOR_A_CLASS}.`,
    'A move over the quota is sent again, and counts from when the retry arrives, so it can lose a buzz or miss a deadline.',
  ];
  if (players >= rateLimit) lines.push(`The throttle of --size ${size} limits steady play to about ${rateLimit}.`);
  if (players < rateLimit || quota < RUNS_FOR_A_CLASS) lines.push(`To raise the quota, ${raise}`);
  return lines.join('\n');
}

export async function hasStack(account: Account): Promise<boolean> {
  return (await stackStatus(account)) !== undefined;
}

/** Undefined where no site has been deployed. */
export async function findLiveSite(account: Account): Promise<LiveSite | undefined> {
  const status = await stackStatus(account);
  if (status === undefined || NEVER_DEPLOYED.includes(status)) return undefined;
  return readLiveSite(await withAdvice("read the stack's template", account.template()));
}

/** A deploy from a folder that does not know the site would replace its owner key, and drop its settings. */
export function checkStackIsKnown(region: string, last?: Memory): void {
  if (last?.region === region) return;
  throw new Error(`${region} already has a ${STACK_NAME} stack, and ${MEMORY_FILE} here has no record of it.
    Deploy from the folder that made it, or add --take-over to give it this folder's owner key and only these settings.`);
}

function stackStatus(account: Account): Promise<string | undefined> {
  return withAdvice('look for the stack', account.stackStatus());
}
