import { cdkIn } from './cdk.ts';
import { Deployment } from './deployment.ts';
import { deployOptions } from './options.ts';

export async function run(args: string[]): Promise<void> {
  // The SDK is pinned to a release that runs on Node 20.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const options = deployOptions(args);
  const folder = process.cwd();
  await new Deployment(options, { folder, env: process.env, cdk: cdkIn(folder), say: console.log })[options.mode]();
}
