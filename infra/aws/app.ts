import { fileURLToPath } from 'node:url';
import { App } from 'aws-cdk-lib';
import { findOwnerKey, OwnerKeyError } from './owner-key.ts';
import { readSettings, SettingsError } from './settings.ts';
import { PrimetimeStack } from './stack.ts';

// This file runs as dist/cdk/app.js.
const dist = fileURLToPath(new URL('..', import.meta.url));

try {
  const app = new App();
  new PrimetimeStack(app, 'Primetime', {
    dist,
    settings: readSettings(app.node.getAllContext(), process.env),
    ownerKey: findOwnerKey(process.env, process.cwd()),
    // The CDK's command sets this. The Region decides whether there can be a budget, and which certificate will do.
    env: { region: process.env.CDK_DEFAULT_REGION },
  });
  app.synth();
} catch (error) {
  if (!(error instanceof OwnerKeyError || error instanceof SettingsError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
