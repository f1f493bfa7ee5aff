import { basename } from 'node:path';
import { existingOwnerKey, KEY_FILE } from '../../infra/aws/owner-key.ts';
import { checkSettings, type DeploySettings } from '../../infra/aws/settings.ts';
import words from '../../shared/messages/en/terminal/deploy.ts';
import { Account, configuredRegion, STACK_NAME, type Target } from './account.ts';
import { ASSEMBLY, type Cdk, cdkIn } from './cdk.ts';
import {
  checkBootstrap,
  checkCredentials,
  checkOwnerKeyStays,
  checkQuota,
  checkSettingsAreKnown,
  checkStackIsKnown,
  findLiveSite,
  type LiveSite,
  stackStatus,
} from './checks.ts';
import {
  chooseSettings,
  listSettings,
  MEMORY_FILE,
  type Memory,
  OLD_KEY_FILE,
  recall,
  remember,
  retireOwnerKey,
} from './memory.ts';
import { type DeployOptions, deployOptions } from './options.ts';

const STACK = [STACK_NAME, '--app', basename(ASSEMBLY)];

export interface Surroundings {
  folder: string;
  env: NodeJS.ProcessEnv;
  cdk: Cdk;
  say(line: string): void;
}

/** The three things that `primetime deploy` can do. */
export class Deployment {
  readonly #options: DeployOptions;
  readonly #around: Surroundings;
  readonly #last: Memory | undefined;

  constructor(options: DeployOptions, around: Surroundings) {
    this.#options = options;
    this.#around = around;
    this.#last = recall(around.folder);
  }

  async synth(): Promise<void> {
    const region = this.#namedRegion();
    await this.#synthesise(this.#settings(region), region);
    const file = `${ASSEMBLY}/${STACK_NAME}.template.json`;
    this.#around.say(words.synthesised({ file }));
  }

  async deploy(): Promise<void> {
    const { bootstrap, newOwnerKey, takeOver, yes } = this.#options;
    const { folder, env, cdk, say } = this.#around;
    const target = await this.#target();
    const settings = this.#settings(target.region);
    const { account, id } = await this.#signIn(target);
    const live = await findLiveSite(account);
    if (live && !takeOver) {
      checkStackIsKnown(target.region, this.#last);
      checkSettingsAreKnown(live, settings, this.#last);
      if (!newOwnerKey) checkOwnerKeyStays(live, env, folder);
    }
    say(await checkQuota(account, settings.size));
    if (!bootstrap) await checkBootstrap(account);
    else if (!(await cdk.command(['bootstrap', `aws://${id}/${target.region}`], target))) {
      throw new Error(words.bootstrapFailed());
    }

    if (newOwnerKey) this.#renewOwnerKey(live);
    const replacesKey = live && live.ownerKeyHash !== existingOwnerKey(env, folder)?.hash;
    if (replacesKey) say(words.replacesKey());
    await this.#synthesise(settings, target.region);
    const memory: Memory = { account: id, region: target.region, settings: { ...settings } };
    // This is saved first, because the deploy goes on at AWS even if this command is interrupted.
    remember(folder, { ...memory, found: live?.settings });
    // The stack refuses a new owner key while its parameter holds the old one, so the parameter has to be reset.
    const flags = [
      ...(replacesKey ? ['--no-previous-parameters'] : []),
      ...(yes ? ['--require-approval', 'never'] : []),
    ];
    if (!(await cdk.command(['deploy', ...STACK, ...flags], target))) throw new Error(words.deployFailed());
    remember(folder, memory);
    say(words.deployed({ file: MEMORY_FILE }));
  }

  async destroy(): Promise<void> {
    const target = await this.#target();
    const { account } = await this.#signIn(target);
    if ((await stackStatus(account)) === undefined) {
      throw new Error(words.noStack({ region: target.region, stack: STACK_NAME }));
    }
    // The CDK wants a template, but takes only the stack's name from it.
    await this.#synthesise({}, target.region);
    if (!(await this.#around.cdk.command(['destroy', ...STACK, ...(this.#options.yes ? ['--force'] : [])], target))) {
      throw new Error(words.destroyFailed());
    }
    this.#around.say(words.destroyed());
  }

  #renewOwnerKey(live?: LiveSite): void {
    const { folder, env, say } = this.#around;
    if (!env.PRIMETIME_OWNER_KEY) {
      retireOwnerKey(folder, live?.ownerKeyHash);
      say(words.newKey({ file: KEY_FILE, oldFile: OLD_KEY_FILE }));
    } else if (existingOwnerKey(env, folder)?.hash === live?.ownerKeyHash) {
      throw new Error(words.sameKey());
    }
  }

  /** The last deploy's Region comes before the shell's, so that an update does not make a second site. */
  #namedRegion(): string | undefined {
    const { AWS_REGION, AWS_DEFAULT_REGION } = this.#around.env;
    return this.#options.region || this.#last?.region || AWS_REGION || AWS_DEFAULT_REGION || undefined;
  }

  async #target(): Promise<Target> {
    const { profile } = this.#options;
    const region = this.#namedRegion() ?? (await configuredRegion(profile));
    if (!region) throw new Error(words.noRegion());
    return { region, profile };
  }

  async #signIn(target: Target): Promise<{ account: Account; id: string }> {
    const account = new Account(target);
    const id = await checkCredentials(account, this.#options.takeOver ? undefined : this.#last?.account);
    this.#around.say(words.account({ id, region: target.region }));
    return { account, id };
  }

  #settings(region?: string): DeploySettings {
    const settings = chooseSettings(this.#options.given, this.#around.env, this.#last);
    checkSettings(settings, region);
    const listed = listSettings(settings);
    this.#around.say(listed ? words.settings({ settings: listed }) : words.defaultSettings());
    if (!settings.email) this.#around.say(words.noEmail());
    return settings;
  }

  async #synthesise(settings: DeploySettings, region?: string): Promise<void> {
    if (await this.#around.cdk.synthesise(settings, region)) return;
    throw new Error(words.synthFailed());
  }
}

export async function run(args: string[]): Promise<void> {
  // The SDK warns that it will drop Node 20, which does not matter: it is pinned to a release that runs there.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const options = deployOptions(args);
  const folder = process.cwd();
  await new Deployment(options, { folder, env: process.env, cdk: cdkIn(folder), say: console.log })[options.mode]();
}
