import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json';
import { PARTS } from '../../scripts/parts.mjs';
import { DIST, listFiles, ROOT } from '../../scripts/paths.mjs';
import { copyConsumer, exec, FRESH, testInstalled } from './installed.ts';

const DECLARED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const LEFTOVERS = ['dist/cli/chunk-OLD.js', 'dist/site/assets/old.js', 'dist/.scratch/main.js', '.primetime/owner-key'];

const scratch = mkdtempSync(join(tmpdir(), 'primetime-package-'));
const checkout = join(scratch, 'checkout');
const consumer = join(scratch, 'consumer');
const unpacked = join(consumer, 'node_modules', 'primetime');

function withFolder(file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

/** Packing prunes dist, which other tests are reading. The copy's builds are up to date, so none is repeated. */
async function copyCheckout(): Promise<void> {
  await exec(process.execPath, [join(ROOT, 'scripts', 'build.mjs')]);
  const sources = new Set(Object.values(PARTS).flatMap((part) => part.sources));
  for (const path of [...sources, 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']) {
    cpSync(join(ROOT, path), join(checkout, path), { recursive: true });
  }
  for (const path of Object.keys(PARTS).flatMap((name) => [name, `.build/${name}.json`])) {
    cpSync(join(DIST, path), join(checkout, 'dist', path), { recursive: true });
  }
  for (const file of LEFTOVERS) writeFileSync(withFolder(join(checkout, file)), '');
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'), 'junction');
}

beforeAll(async () => {
  await copyCheckout();
  await exec('npm pack --offline --silent', { cwd: checkout, env: FRESH, shell: true });
  await exec('tar', ['-xzf', `primetime-${manifest.version}.tgz`], { cwd: checkout });
  renameSync(join(checkout, 'package'), withFolder(unpacked));
  for (const name of DECLARED) {
    symlinkSync(join(ROOT, 'node_modules', name), withFolder(join(consumer, 'node_modules', name)), 'junction');
  }
  copyConsumer(consumer);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('holds what package.json points at, and no leftovers', () => {
  const files = listFiles(unpacked).map((file) => file.replaceAll('\\', '/'));
  const pointedAt = JSON.stringify([manifest.bin, manifest.exports]).match(/dist\/[^"]+/g) ?? [];
  expect(files).toEqual(expect.arrayContaining([...pointedAt, 'dist/lambdas/rooms/index.mjs']));
  expect(files.filter((file) => LEFTOVERS.includes(file) || /(^|\/)\./.test(file))).toEqual([]);
});

test('imports only what it declares, in code and in types', async () => {
  const { metafile } = await build({
    absWorkingDir: join(unpacked, 'dist'),
    entryPoints: ['cli/main.js', 'cdk/app.js', 'lib/cdk.js', 'lib/client.js'],
    ...{ bundle: true, packages: 'external', platform: 'node', format: 'esm' },
    ...{ metafile: true, write: false, outdir: 'unused' },
  });
  const inCode = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const types = join(unpacked, 'dist', 'types');
  const inTypes = listFiles(types).flatMap(
    (file) => readFileSync(join(types, file), 'utf8').match(/(?<= from '|import\(")[^.'"][^'"]*/g) ?? [],
  );
  const names = [...inCode, ...inTypes].filter((path) => !isBuiltin(path));
  const packages = new Set(names.map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? path));
  expect(packages).toContain('dynalite');
  expect([...packages].filter((name) => !DECLARED.includes(name))).toEqual([]);
});

testInstalled(consumer, join(unpacked, manifest.bin.primetime));
