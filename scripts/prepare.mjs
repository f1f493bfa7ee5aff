// npm runs this before it packs the project, which is also how it installs from a git URL.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

// package.json packs dist, so the build must go there even if PRIMETIME_DIST names another folder.
delete process.env.PRIMETIME_DIST;
const { ROOT } = await import('./paths.mjs');
const { build, dropPreviousBuilds } = await import('./build.mjs');
const { fail, install } = await import('./tools.mjs');

// npm also runs it after installing a checkout's dependencies. Nothing is built then, since each command builds what it needs.
const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isCheckoutInstall =
  ['ci', 'install'].includes(command) && existsSync(project) && realpathSync(project) === realpathSync(ROOT);

if (!isCheckoutInstall) {
  if (!existsSync(join(ROOT, 'node_modules', 'esbuild'))) install();
  await build().catch(fail);
  dropPreviousBuilds();
}
