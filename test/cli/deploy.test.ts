import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Cdk } from '../../cli/deploy/cdk.ts';
import { Deployment } from '../../cli/deploy/command.ts';
import { MEMORY_FILE, OLD_KEY_FILE } from '../../cli/deploy/memory.ts';
import { deployOptions } from '../../cli/deploy/options.ts';
import { hashSecret } from '../../functions/store/table/secrets.ts';
import { findOwnerKey, KEY_FILE } from '../../infra/aws/owner-key.ts';
import { SETTINGS_METADATA } from '../../infra/aws/settings.ts';
import { type AccountState, awsStandIn } from './aws-stand-in.ts';

let account: AccountState;
let folder: string;
let commands: string[];
let synthesised: unknown[];
let cdkWorks: boolean;
let shell: NodeJS.ProcessEnv;
let template: object;
const aws = await awsStandIn(() => account);

beforeEach(() => {
  account = { id: '123456789012', quota: 10, bootstrap: 30 };
  folder = mkdtempSync(join(tmpdir(), 'primetime-deploy-'));
  [commands, synthesised, cdkWorks] = [[], [], true];
  vi.stubEnv('AWS_ENDPOINT_URL', aws.url);
  vi.stubEnv('AWS_CONFIG_FILE', join(folder, 'config'));
  vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', join(folder, 'credentials'));
  vi.stubEnv('AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED', 'true');
  for (const name of Object.keys(process.env)) {
    if (/^AWS_(PROFILE|REGION|CONTAINER_|WEB_IDENTITY_|ENDPOINT_URL_)/.test(name)) vi.stubEnv(name, undefined);
  }
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});
afterAll(() => aws.stop());

function templateOf(OWNER_KEY_HASH: string, settings?: object): object {
  return {
    Metadata: settings && { [SETTINGS_METADATA]: JSON.stringify(settings) },
    Resources: { Table: {}, Lambda: { Properties: { Environment: { Variables: { OWNER_KEY_HASH } } } } },
  };
}

const cdk: Cdk = {
  async synthesise(settings) {
    template = templateOf(findOwnerKey(shell, folder).hash, settings);
    return synthesised.push(settings) > 0;
  },
  async command(args, { region }) {
    commands.push(`${region}: ${args.join(' ')}`);
    if (cdkWorks && args[0] === 'deploy') Object.assign(account, { stack: 'CREATE_COMPLETE', template });
    return cdkWorks;
  },
};

async function deploy(flags = '', env: NodeJS.ProcessEnv = { AWS_REGION: 'eu-west-2' }): Promise<string> {
  const said: string[] = [];
  shell = env;
  const options = deployOptions(flags.split(' ').filter(Boolean));
  await new Deployment(options, { folder, env, cdk, say: (line) => said.push(line) })[options.mode]();
  return said.join('\n');
}

const read = (file: string): string => readFileSync(join(folder, file), 'utf8');

test('names the account and how many players its quota serves, then deploys', async () => {
  expect(await deploy()).toMatch(/123456789012, in eu-west-2.*about 100 players.*Service Quotas/s);
  account.quota = 1000;
  expect(await deploy('--yes')).toMatch(/about 10000 players.*--size school.*about \d+/s);
  expect(commands).toEqual([
    'eu-west-2: deploy Primetime --app cdk.out',
    'eu-west-2: deploy Primetime --app cdk.out --require-approval never',
  ]);
});

test.each([
  [10, true],
  [40, true],
  [50, false],
])('says what a burst needs at a quota of %i, and whether to ask for more', async (quota, tooFew) => {
  account.quota = quota;
  const said = await deploy();
  expect(said).toMatch(
    new RegExp(`about ${quota} can answer or buzz.*class of 40 needs a quota of 50.*retry arrives`, 's'),
  );
  expect(said.includes('Service Quotas')).toBe(tooFew);
});

test.each<[Partial<AccountState>, RegExp]>([
  [{ refuses: { GetCallerIdentity: 'ExpiredToken' } }, /have expired.*aws login/],
  [{ refuses: { GetCallerIdentity: 'InvalidClientTokenId' } }, /refused the credentials.*Region enabled/],
  [{ refuses: { GetParameter: 'AccessDeniedException' } }, /may not read the bootstrap.*administrator/],
  [{ bootstrap: 0 }, /not bootstrapped in eu-west-2.*--bootstrap/s],
  [{ bootstrap: 4 }, /too old.*--bootstrap/s],
  [{ stack: 'UPDATE_COMPLETE', refuses: { GetTemplate: 'AccessDenied' } }, /may not read the stack's template/],
  [{ quota: 0 }, /no Lambdas.*Concurrent executions/],
  [{ stack: 'UPDATE_COMPLETE' }, /already has a Primetime stack.*--take-over/s],
])('stops with advice at %j', async (state, advice) => {
  Object.assign(account, state);
  await expect(deploy()).rejects.toThrow(advice);
  expect(commands).toEqual([]);
  expect(existsSync(join(folder, '.primetime'))).toBe(false);
});

test('advises on an AWS that is out of reach, and on missing credentials', async () => {
  vi.stubEnv('AWS_ENDPOINT_URL', 'http://127.0.0.1:9');
  vi.stubEnv('AWS_MAX_ATTEMPTS', '1');
  await expect(deploy()).rejects.toThrow(/Could not reach AWS.*connection/);
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined);
  await expect(deploy()).rejects.toThrow(/no usable AWS credentials.*aws configure/s);
});

test("takes a profile's Region, and asks for one when there is none", async () => {
  writeFileSync(join(folder, 'config'), '[profile p]\nregion=ap-south-1\naws_access_key_id=a\naws_secret_access_key=b');
  await expect(deploy('', {})).rejects.toThrow(/No AWS Region.*--region/);
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined);
  expect(await deploy('--profile p', {})).toContain('in ap-south-1');
});

test('goes on when the quota cannot be read', async () => {
  account.refuses = { GetAccountSettings: 'AccessDeniedException' };
  expect(await deploy()).toMatch(/quota: unknown.*Deployed/s);
});

test('bootstraps when asked, and goes no further if that fails', async () => {
  account.bootstrap = undefined;
  await deploy('--bootstrap');
  cdkWorks = false;
  await expect(deploy('--bootstrap')).rejects.toThrow(/bootstrap failed/);
  const bootstrap = 'eu-west-2: bootstrap aws://123456789012/eu-west-2';
  expect(commands).toEqual([bootstrap, expect.stringContaining('deploy'), bootstrap]);
});

test('remembers the settings and the Region until they are changed or unset', async () => {
  await deploy('--rooms owner --email a@example.org --budget 5 --memory 1024 --cloudfront off --region ap-south-1');
  account.stack = 'CREATE_COMPLETE';
  await deploy('--budget 7', { AWS_REGION: 'us-east-1', PRIMETIME_BUDGET: '6', PRIMETIME_SIZE: 'event' });
  await expect(deploy('--unset email')).rejects.toThrow(/budget also needs email/);
  await deploy('--unset email --unset budget');
  expect(synthesised.slice(1)).toEqual([
    { rooms: 'owner', email: 'a@example.org', budget: 7, size: 'event', memory: 1024, cloudfront: false },
    { rooms: 'owner', size: 'event', memory: 1024, cloudfront: false },
  ]);
  expect(commands.map((line) => line.split(':')[0])).toEqual(Array(3).fill('ap-south-1'));

  writeFileSync(join(folder, MEMORY_FILE), '{');
  await expect(deploy()).rejects.toThrow(/aws-deploy.json is damaged/);
});

test('goes to another account only when told to', async () => {
  await deploy();
  Object.assign(account, { id: '999999999999', stack: 'CREATE_COMPLETE' });
  await expect(deploy('--destroy')).rejects.toThrow(/deploys to account 123456789012/);
  await expect(deploy()).rejects.toThrow(/--take-over/);
  await deploy('--take-over');
  expect(await deploy()).toContain('Account 999999999999');
});

test('changes the owner key only when asked, and keeps the old one in case the deploy fails', async () => {
  await deploy();
  const key = read(KEY_FILE);
  await deploy();
  expect(read(KEY_FILE)).toBe(key);
  cdkWorks = false;
  await expect(deploy('--new-owner-key')).rejects.toThrow(/did not finish/);
  expect(read(KEY_FILE)).not.toBe(key);
  expect(read(OLD_KEY_FILE)).toBe(key);
  await expect(deploy('--new-owner-key', { PRIMETIME_OWNER_KEY: key })).rejects.toThrow(/Change that variable/);

  await expect(deploy()).rejects.toThrow(/is not the site's owner key/);
  await expect(deploy('--new-owner-key')).rejects.toThrow(/did not finish/);
  expect(read(OLD_KEY_FILE)).toBe(key);
});

const withKey = (letter: string): NodeJS.ProcessEnv => ({
  AWS_REGION: 'eu-west-2',
  PRIMETIME_OWNER_KEY: letter.repeat(16),
});

test.each<[string, { first?: NodeJS.ProcessEnv; between?(): void; second?: NodeJS.ProcessEnv }]>([
  ['the variable has changed', { first: withKey('a'), second: withKey('b') }],
  ['the variable is no longer set', { first: withKey('a') }],
  ['the variable is set for the first time', { second: withKey('b') }],
  ['the file has gone', { between: () => rmSync(join(folder, KEY_FILE)) }],
  ['the file has changed', { between: () => writeFileSync(join(folder, KEY_FILE), 'c'.repeat(16)) }],
  [
    'another machine has changed the key',
    { between: () => Object.assign(account, { template: templateOf(hashSecret('d'), {}) }) },
  ],
])('replaces the owner key only by its flag, and not by --yes, when %s', async (_case, { first, between, second }) => {
  await deploy('', first);
  between?.();
  await expect(deploy('--yes', second)).rejects.toThrow(/would lock out.*--new-owner-key/s);
  expect(await deploy('--new-owner-key', second)).toContain("replaces the site's owner key");
  expect(await deploy('', second)).not.toContain('replaces');
  const resets = commands.map((command) => command.includes('--no-previous-parameters'));
  expect(resets).toEqual([false, true, false]);
});

test('says so when taking over replaces the owner key, and keeps a key that is the same', async () => {
  Object.assign(account, { stack: 'CREATE_COMPLETE', template: templateOf(hashSecret('a'.repeat(16))) });
  expect(await deploy('--take-over', withKey('a'))).not.toContain('replaces');
  expect(await deploy('--take-over', withKey('b'))).toContain("replaces the site's owner key");
});

test('updates a stack that does not say what its settings are', async () => {
  await deploy('--rooms owner');
  account.template = templateOf(findOwnerKey({}, folder).hash);
  expect(await deploy()).toMatch(/rooms=owner.*Deployed/s);
});

test("does not undo another machine's settings, but goes on after a failed deploy of its own", async () => {
  await deploy();
  account.template = templateOf(findOwnerKey({}, folder).hash, { rooms: 'owner' });
  await expect(deploy('--yes')).rejects.toThrow(/from elsewhere, with other settings: rooms=owner/);
  await deploy('--rooms owner');
  cdkWorks = false;
  await expect(deploy('--memory 1024')).rejects.toThrow(/did not finish/);
  cdkWorks = true;
  expect(await deploy('--size event')).toContain('Deployed');
  account.template = templateOf(findOwnerKey({}, folder).hash, { rooms: 'owner' });
  await expect(deploy()).rejects.toThrow(/from elsewhere/);
});

test('--synth asks nothing of AWS, and remembers nothing', async () => {
  vi.stubEnv('AWS_ENDPOINT_URL', 'http://127.0.0.1:9');
  await deploy('--synth --size event', {});
  expect([synthesised, commands]).toEqual([[{ size: 'event' }], []]);
  expect(existsSync(join(folder, MEMORY_FILE))).toBe(false);
});

test('--destroy removes a stack that is there, and says what remains', async () => {
  await expect(deploy('--destroy')).rejects.toThrow(/has no Primetime stack/);
  account.stack = 'CREATE_COMPLETE';
  expect(await deploy('--destroy')).toContain('table and the media bucket remain');
  expect(commands).toEqual(['eu-west-2: destroy Primetime --app cdk.out']);
});

test.each([
  ['--synth --destroy', /not both/],
  ['--synth --new-owner-key', /does not go with --synth/],
  ['--email=', /--email needs a value/],
  ['--unset colour', /one of rooms/],
  ['--size event --unset size', /not both/],
  ['--region London', /not "London"/],
  ['--budget lots', /not "lots"/],
])('refuses %s', (flags, reason) => expect(deploy(flags)).rejects.toThrow(reason));
