import { basename } from 'node:path';
import { existingOwnerKey, KEY_FILE } from '../../infra/aws/owner-key.ts';
import { checkSettings, type DeploySettings } from '../../infra/aws/settings.ts';
import { Account, configuredRegion, STACK_NAME, type Target } from './account.ts';
import { ASSEMBLY, type Cdk } from './cdk.ts';
import { checkBootstrap, checkCredentials, checkQuota, checkStackIsKnown, findLiveSite, hasStack } from './checks.ts';
import { checkOwnerKeyStays, checkSettingsAreKnown, type LiveSite } from './live-site.ts';
import {
  chooseSettings,
  describeSettings,
  MEMORY_FILE,
  type Memory,
  OLD_KEY_FILE,
  recall,
  remember,
  retireOwnerKey,
} from './memory.ts';
import type { DeployOptions } from './options.ts';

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
    this.#around.say(`The template is ${ASSEMBLY}/${STACK_NAME}.template.json. Nothing was deployed or remembered.`);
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
      if (!newOwnerKey) checkOwnerKeyStays(live, existingOwnerKey(env, folder));
    }
    say(await checkQuota(account, settings.size));
    if (!bootstrap) await checkBootstrap(account);
    else if (!(await cdk.command(['bootstrap', `aws://${id}/${target.region}`], target))) {
      throw new Error("The bootstrap failed, for the reason above. It needs an administrator's credentials.");
    }

    if (newOwnerKey) this.#renewOwnerKey(live);
    const replacesKey = live && live.ownerKeyHash !== existingOwnerKey(env, folder)?.hash;
    if (replacesKey) say("This deploy replaces the site's owner key. The old one works until it succeeds.");
    await this.#synthesise(settings, target.region);
    const memory: Memory = { account: id, region: target.region, settings: { ...settings } };
    // Before the deploy, which goes on at AWS even if this command is interrupted.
    remember(folder, { ...memory, found: live?.settings });
    // The stack's own guard of the key stands unless its parameter is reset.
    const flags = [
      ...(replacesKey ? ['--no-previous-parameters'] : []),
      ...(yes ? ['--require-approval', 'never'] : []),
    ];
    if (!(await cdk.command(['deploy', ...STACK, ...flags], target))) {
      throw new Error(`The deploy did not finish: the first error above says why. If AWS refused CloudFront, run this
        again with --cloudfront off. With no terminal to ask in, add --yes.`);
    }
    remember(folder, memory);
    say(`Deployed. To update, run "primetime deploy" in this folder: ${MEMORY_FILE} has the settings.`);
  }

  async destroy(): Promise<void> {
    const target = await this.#target();
    const { account } = await this.#signIn(target);
    if (!(await hasStack(account))) {
      throw new Error(`${target.region} has no ${STACK_NAME} stack. If it is in another Region, give --region.`);
    }
    // The CDK wants a template, but takes only the stack's name from it.
    await this.#synthesise({}, target.region);
    if (!(await this.#around.cdk.command(['destroy', ...STACK, ...(this.#options.yes ? ['--force'] : [])], target))) {
      throw new Error('The stack was not removed, for the reason above. With no terminal to ask in, add --yes.');
    }
    this.#around.say('The table and the media bucket remain, and are billed for storage until you delete them.');
  }

  #renewOwnerKey(live?: LiveSite): void {
    const { folder, env, say } = this.#around;
    if (!env.PRIMETIME_OWNER_KEY) {
      retireOwnerKey(folder, live?.ownerKeyHash);
      say(`The new owner key goes in ${KEY_FILE}, and any old one in ${OLD_KEY_FILE}.`);
    } else if (existingOwnerKey(env, folder)?.hash === live?.ownerKeyHash) {
      throw new Error(
        'The site has the key in PRIMETIME_OWNER_KEY already. Change that variable, or unset it for a new key.',
      );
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
    if (!region) throw new Error('No AWS Region is set. Give one near your players, such as --region eu-west-2.');
    return { region, profile };
  }

  async #signIn(target: Target): Promise<{ account: Account; id: string }> {
    const account = new Account(target);
    const id = await checkCredentials(account, this.#options.takeOver ? undefined : this.#last?.account);
    this.#around.say(`Account ${id}, in ${target.region}.`);
    return { account, id };
  }

  #settings(region?: string): DeploySettings {
    const settings = chooseSettings(this.#options.given, this.#around.env, this.#last);
    checkSettings(settings, region);
    this.#around.say(`Settings: ${describeSettings(settings)}.`);
    if (!settings.email) this.#around.say('Without --email, nothing warns you of spending or errors.');
    return settings;
  }

  async #synthesise(settings: DeploySettings, region?: string): Promise<void> {
    if (await this.#around.cdk.synthesise(settings, region)) return;
    throw new Error('The template could not be made, for the reason above. The stack was not changed.');
  }
}
