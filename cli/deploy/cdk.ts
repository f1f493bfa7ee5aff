import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { context } from '../../cdk.json';
import { type DeploySettings, SETTING_VARIABLES } from '../../infra/aws/settings.ts';
import type { Target } from './account.ts';

export const ASSEMBLY = '.primetime/cdk.out';

/** The path is from `dist/cli`, where this file is built to. */
const APP = fileURLToPath(new URL('../cdk/app.js', import.meta.url));
/** The CDK's command adds these when it runs an app, so the template is the same either way. */
const COMMAND_CONTEXT = { 'aws:cdk:enable-path-metadata': true, 'aws:cdk:enable-asset-metadata': true };

/** Each method shows its program's output, and tells whether it succeeded. */
export interface Cdk {
  synthesise(settings: DeploySettings, region?: string): Promise<boolean>;
  command(args: string[], target: Target): Promise<boolean>;
}

async function runNode(args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  return (await once(child, 'exit'))[0] === 0;
}

export function cdkIn(folder: string): Cdk {
  const assembly = join(folder, ASSEMBLY);
  return {
    // The app is run directly, because `cdk synth` asks AWS about the credentials and so needs a network.
    synthesise(settings, region) {
      rmSync(assembly, { recursive: true, force: true });
      return runNode([APP], folder, {
        ...Object.fromEntries(Object.values(SETTING_VARIABLES).map((variable) => [variable, undefined])),
        CDK_OUTDIR: assembly,
        CDK_CONTEXT_JSON: JSON.stringify({ ...context, ...COMMAND_CONTEXT, ...settings }),
        CDK_DEFAULT_REGION: region,
      });
    },
    command(args, { region, profile }) {
      const bin = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
      const flags = ['--no-notices', '--no-lookups', ...(profile ? ['--profile', profile] : [])];
      // The CDK runs inside .primetime, so that it does not read a cdk.json that the user's folder may have.
      mkdirSync(dirname(assembly), { recursive: true });
      return runNode([bin, ...args, ...flags], dirname(assembly), {
        AWS_REGION: region,
        CDK_DISABLE_CLI_TELEMETRY: 'true',
        CDK_DISABLE_VERSION_CHECK: 'true',
      });
    },
  };
}
