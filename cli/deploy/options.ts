import { parseArgs } from 'node:util';
import { SETTING_VARIABLES, type SettingName } from '../../infra/aws/settings.ts';

export const SETTING_NAMES = Object.keys(SETTING_VARIABLES) as SettingName[];

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean', default: false } as const;
const FLAGS = {
  ...(Object.fromEntries(SETTING_NAMES.map((name) => [name, TEXT])) as Record<SettingName, typeof TEXT>),
  unset: { type: 'string', multiple: true },
  region: TEXT,
  profile: TEXT,
  bootstrap: SWITCH,
  'new-owner-key': SWITCH,
  'take-over': SWITCH,
  synth: SWITCH,
  destroy: SWITCH,
  yes: SWITCH,
} as const;
const ONLY_TO_DEPLOY = ['bootstrap', 'new-owner-key', 'take-over'] as const;

export interface DeployOptions {
  mode: 'deploy' | 'synth' | 'destroy';
  /** The settings that the flags name. An empty one is to be unset. */
  given: Partial<Record<SettingName, string>>;
  region?: string;
  profile?: string;
  bootstrap: boolean;
  newOwnerKey: boolean;
  takeOver: boolean;
  yes: boolean;
}

export function deployOptions(args: string[]): DeployOptions {
  const { values } = parseArgs({ args, options: FLAGS });
  const { region, profile, bootstrap, synth, destroy, yes, unset = [] } = values;
  const mode = synth ? 'synth' : destroy ? 'destroy' : 'deploy';
  if (synth && destroy) throw new Error('Give --synth or --destroy, not both.');
  const misplaced = mode !== 'deploy' && ONLY_TO_DEPLOY.find((flag) => values[flag]);
  if (misplaced) throw new Error(`--${misplaced} needs a deploy, so it does not go with --${mode}.`);
  // An unset shell variable must not drop a setting, or pick another account.
  const [empty] = Object.entries(values).find(([, value]) => typeof value === 'string' && !value.trim()) ?? [];
  if (empty) throw new Error(`--${empty} needs a value. To drop a setting, use --unset NAME.`);
  if (region && !/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) {
    throw new Error(`--region takes the code of a Region, such as eu-west-2, not "${region}".`);
  }

  const given: DeployOptions['given'] = Object.fromEntries(SETTING_NAMES.map((name) => [name, values[name]]));
  for (const word of unset) {
    const name = SETTING_NAMES.find((each) => each === word);
    if (!name) throw new Error(`--unset takes one of ${SETTING_NAMES.join(', ')}, not "${word}".`);
    if (values[name]) throw new Error(`Give --${name} or --unset ${name}, not both.`);
    given[name] = '';
  }
  const flags = { bootstrap, newOwnerKey: values['new-owner-key'], takeOver: values['take-over'], yes };
  return { mode, given, region, profile, ...flags };
}
