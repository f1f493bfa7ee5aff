// What the scripts share. It imports no package at the top, because a fresh clone has none yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { onDemandFiles, REQUIRE_BANNER } from './on-demand.mjs';
import { DIST, ROOT } from './paths.mjs';

/** Ends a script with the reason and no stack. @param {unknown} error @returns {never} */
export function fail(error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

/** @param {string} file @returns {Record<string, {version?: string, optional?: boolean}>} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Compares versions, since a checkout changes the lockfile's date without changing what it asks for. */
function isInstalled() {
  const installed = packagesIn(join(ROOT, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/** Runs `npm ci` when node_modules is missing or behind the lockfile, and ends the script if that fails. */
export function install() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // The build tools are dev dependencies, which NODE_ENV=production would leave out. On Windows npm needs a shell.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: ROOT,
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) fail('The dependencies could not be installed.');
}

/** @param {string[]} args @returns {boolean} whether it succeeded */
function runNode(args) {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0;
}

/**
 * Runs a package's command through Node, which needs neither a shell nor Windows's .cmd shims.
 * @param {string} packageName @param {string} command @param {string[]} args @returns {boolean} whether it passed
 */
export function runTool(packageName, command, args) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return runNode([join(folder, typeof bin === 'string' ? bin : bin[command]), ...args]);
}

/**
 * Each of tsc's checkers works out the shared types for itself, so the default four do twice the work of one.
 * @param {string[]} args @returns {boolean} whether it passed
 */
export function runTsc(args) {
  return runTool('typescript', 'tsc', ['--checkers', '1', ...args]);
}

/**
 * Node 20 cannot run TypeScript, so the program is bundled first.
 * @param {string} file @param {string[]} args @returns {Promise<boolean>} whether it succeeded
 */
export async function runTypeScript(file, args) {
  const { build } = await import('esbuild');
  const outdir = join(DIST, '.run');
  await build({
    entryPoints: [file],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    plugins: [onDemandFiles],
    banner: { js: REQUIRE_BANNER },
  });
  return runNode(['--expose-gc', join(outdir, `${basename(file, '.ts')}.mjs`), ...args]);
}
