import { parseArgs } from 'node:util';
import { SETTING_NAMES, type SettingName } from '../../infra/aws/settings.ts';
import words from '../../shared/messages/en/terminal/deploy.ts';
import { listOf } from '../../shared/messages/lists.ts';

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
  if (synth && destroy) throw new Error(words.synthOrDestroy());
  const misplaced = mode !== 'deploy' && ONLY_TO_DEPLOY.find((flag) => values[flag]);
  if (misplaced) throw new Error(words.needsDeploy({ flag: misplaced, mode }));
  // An empty value usually comes from an unset shell variable, and would drop a setting or pick another account.
  const [empty] = Object.entries(values).find(([, value]) => typeof value === 'string' && !value.trim()) ?? [];
  if (empty) throw new Error(words.needsValue({ flag: empty }));
  if (region && !/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) throw new Error(words.badRegion({ region }));

  const given: DeployOptions['given'] = Object.fromEntries(SETTING_NAMES.map((name) => [name, values[name]]));
  for (const word of unset) {
    const name = SETTING_NAMES.find((each) => each === word);
    if (!name) throw new Error(words.badUnset({ settings: listOf(SETTING_NAMES), name: word }));
    if (values[name]) throw new Error(words.setAndUnset({ name }));
    given[name] = '';
  }
  const flags = { bootstrap, newOwnerKey: values['new-owner-key'], takeOver: values['take-over'], yes };
  return { mode, given, region, profile, ...flags };
}
