import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import type { DeploySettings } from '../../../infra/aws/settings.ts';
import { PrimetimeStack } from '../../../infra/aws/stack.ts';
import { ROOT } from '../../../scripts/paths.mjs';
import { LAMBDAS } from '../../../shared/core/action.ts';
import { Synthesis } from './synthesis.ts';

export interface Variant {
  app: App;
  stack: Synthesis;
}

/** The stack with these settings, made in this process over empty bundles, which is far quicker than the whole app. */
export function synthesiseVariant(folder: string, region: string, settings: DeploySettings): Variant {
  const dist = join(folder, 'dist');
  for (const part of ['site', ...[...LAMBDAS, 'site', 'chores'].map((name) => `lambdas/${name}`)]) {
    mkdirSync(join(dist, part), { recursive: true });
    writeFileSync(join(dist, part, 'index.mjs'), '');
  }
  const { context } = JSON.parse(readFileSync(join(ROOT, 'cdk.json'), 'utf8'));
  const app = new App({ outdir: join(folder, 'out'), context: { ...context, 'aws:cdk:disable-asset-staging': true } });
  const ownerKey = { hash: 'a'.repeat(64), source: 'file' };
  new PrimetimeStack(app, 'Primetime', { dist, ownerKey, settings, env: { region } });
  const templatePath = app.synth().getStackByName('Primetime').templateFullPath;
  return { app, stack: new Synthesis(folder, readFileSync(templatePath, 'utf8')) };
}
