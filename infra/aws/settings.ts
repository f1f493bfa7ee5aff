import * as z from 'zod';
import type { Settings } from '../../functions/runtime/runtime.ts';
import words from '../../shared/messages/en/terminal/stack.ts';

const SIZES = ['school', 'event'] as const;
export type Size = (typeof SIZES)[number];

/** What the owner may choose about a deployment. */
export interface DeploySettings {
  /** Who may open rooms. Anyone, unless given. */
  rooms?: Settings['rooms'];
  /** Who hears of errors, throttles and spending. Without it there are no alarms and no budget. */
  email?: string;
  /** US dollars a month, for the whole account. It warns, and stops nothing. */
  budget?: number;
  /** How high the throttles and the table's caps are. A school's, unless given. */
  size?: Size;
  /** Megabytes for each of the game's Lambdas, which get processor time in proportion. 512, unless given. */
  memory?: number;
  /** The site's own host name, which needs `certificate`. */
  domain?: string;
  /** The ARN of an issued ACM certificate for `domain`. */
  certificate?: string;
  /** False serves the site from the HTTP API, for an account that is refused CloudFront. */
  cloudfront?: boolean;
}

export type SettingName = keyof DeploySettings;

/** Each setting is a CDK context key too, which wins over its variable. */
export const SETTING_VARIABLES: Record<SettingName, string> = {
  rooms: 'PRIMETIME_ROOMS',
  email: 'PRIMETIME_EMAIL',
  budget: 'PRIMETIME_BUDGET',
  size: 'PRIMETIME_SIZE',
  memory: 'PRIMETIME_MEMORY',
  domain: 'PRIMETIME_DOMAIN',
  certificate: 'PRIMETIME_CERTIFICATE',
  cloudfront: 'PRIMETIME_CLOUDFRONT',
};

/** Where a template's metadata holds the settings that made it, as JSON. */
export const SETTINGS_METADATA = 'PrimetimeSettings';

/** Its message is advice for the person who deploys, and needs no stack trace. */
export class SettingsError extends Error {}

const SWITCH = new Map(Object.entries({ on: true, true: true, off: false, false: false }));
const EMAIL = /^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>]+$/;
const HOST_NAME = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;
const CERTIFICATE_ARN = /^arn:aws[\w-]*:acm:([\w-]+):\d{12}:certificate\/[\w-]+$/;

const RULES: Record<SettingName, { schema: z.ZodType; refusal: typeof words.badRooms }> = {
  rooms: { schema: z.enum(['anyone', 'owner']), refusal: words.badRooms },
  email: { schema: z.string().regex(EMAIL), refusal: words.badEmail },
  budget: { schema: z.number().positive(), refusal: words.badBudget },
  size: { schema: z.enum(SIZES), refusal: words.badSize },
  memory: { schema: z.int().min(512).max(10_240), refusal: words.badMemory },
  domain: { schema: z.string().regex(HOST_NAME), refusal: words.badDomain },
  certificate: { schema: z.string().regex(CERTIFICATE_ARN), refusal: words.badCertificate },
  cloudfront: { schema: z.boolean(), refusal: words.badCloudfront },
};
export const SETTING_NAMES = Object.keys(RULES) as SettingName[];

/** The checked settings, each from `context` or else from its variable. An empty value means "not set". */
export function readSettings(context: Record<string, unknown>, environment: NodeJS.ProcessEnv): DeploySettings {
  const settings: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const text = String(context[name] ?? environment[SETTING_VARIABLES[name]] ?? '').trim();
    if (text) settings[name] = parse(name, text);
  }
  checkSettings(settings);
  return settings;
}

/**
 * Throws a `SettingsError` for what AWS would refuse only minutes into a deploy. `region` is the stack's, if known.
 * `isToken` picks out values that only CloudFormation will know.
 */
export function checkSettings(settings: DeploySettings, region?: string, isToken?: (value: unknown) => boolean): void {
  for (const name of SETTING_NAMES) {
    const value = settings[name];
    if (value !== undefined && !isToken?.(value) && !RULES[name].schema.safeParse(value).success) {
      throw new SettingsError(RULES[name].refusal({ value: String(value) }));
    }
  }
  const has = (name: SettingName): boolean => settings[name] !== undefined;
  if (has('budget') && !has('email')) throw new SettingsError(words.budgetNeedsEmail());
  if (has('domain') && !has('certificate')) throw new SettingsError(words.domainNeedsCertificate());
  if (has('certificate') && !has('domain')) throw new SettingsError(words.certificateNeedsDomain());
  checkCertificateRegion(settings, region);
}

function checkCertificateRegion({ certificate = '', cloudfront = true }: DeploySettings, region?: string): void {
  const issuedIn = CERTIFICATE_ARN.exec(certificate)?.[1];
  const [service, needed] = cloudfront ? ['CloudFront', 'us-east-1'] : ['API Gateway', region];
  if (issuedIn && needed && issuedIn !== needed) {
    throw new SettingsError(words.certificateElsewhere({ issuedIn, service, needed }));
  }
}

/** Text that cannot be parsed stays text, for the error to quote. */
function parse(name: SettingName, text: string): unknown {
  if (name === 'budget' || name === 'memory') return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (name === 'cloudfront') return SWITCH.get(text.toLowerCase()) ?? text;
  return name === 'domain' ? text.toLowerCase() : text;
}
