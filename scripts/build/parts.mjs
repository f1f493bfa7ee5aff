// The tools are imported when a part is stale: an up-to-date start loads none, and a fresh clone has none yet.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../paths.mjs';
import { runTool } from '../tool.mjs';
import { listFiles } from './files.mjs';
import { lazyObscenity } from './lazy-obscenity.mjs';
import { lazyWords } from './lazy-words.mjs';

const EXPORTS = { client: 'shared/api/index.ts', cdk: 'infra/aws/index.ts' };
const COMPRESSIBLE = /\.(html|js|css|json|svg|txt|webmanifest)$/;

// Parts of the AWS SDK are CommonJS, and call `require` for Node's own modules.
const REQUIRE_BANNER =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

/** @param {import('esbuild').BuildOptions} options @returns {Promise<import('esbuild').BuildResult>} */
async function bundle(options) {
  const { build } = await import('esbuild');
  const common = { absWorkingDir: ROOT, bundle: true, target: 'node20' };
  return build({ ...common, platform: 'node', format: 'esm', logLevel: 'silent', ...options });
}

/** Node 20 cannot import TypeScript, so the list is compiled first. @returns {Promise<string[]>} */
async function lambdaNames() {
  const contents = "export { LAMBDAS } from './shared/core/action.ts';";
  const { outputFiles } = await bundle({ stdin: { contents, resolveDir: ROOT }, write: false });
  const code = Buffer.from(outputFiles?.[0]?.contents ?? []).toString('base64');
  return (await import(`data:text/javascript;base64,${code}`)).LAMBDAS;
}

/** @param {string} outDir @returns {Promise<void>} */
async function buildSite(outDir) {
  // Vite makes a development bundle under any other NODE_ENV, such as a test runner's.
  const before = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  try {
    const { build } = await import('vite');
    const root = join(ROOT, 'web');
    await build({
      root,
      configFile: join(root, 'vite.config.ts'),
      logLevel: 'warn',
      build: { outDir, emptyOutDir: true },
    });
  } finally {
    if (before === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = before;
  }
  for (const file of listFiles(outDir).filter((name) => COMPRESSIBLE.test(name))) {
    writeFileSync(join(outDir, `${file}.gz`), gzipSync(readFileSync(join(outDir, file)), { level: 9 }));
  }
}

/** @param {string} name @param {string} outdir @returns {Promise<unknown>} */
function buildLambda(name, outdir) {
  return bundle({
    entryPoints: { index: `functions/${name}.ts` },
    outdir,
    outExtension: { '.js': '.mjs' },
    // A cold start is mostly compiling, so what is imported only on demand gets a file of its own.
    splitting: true,
    plugins: [lazyWords(outdir), lazyObscenity(ROOT)],
    minify: true,
    mainFields: ['module', 'main'],
    banner: { js: REQUIRE_BANNER },
  });
}

/** @param {string} folder @returns {Promise<unknown>} */
async function buildLambdas(folder) {
  return Promise.all([...(await lambdaNames()), 'site'].map((name) => buildLambda(name, join(folder, name))));
}

/** @param {string} outDir @returns {Promise<void>} */
async function buildTypes(outDir) {
  const args = ['--project', 'scripts/build/tsconfig.types.json', '--outDir', outDir];
  if (!runTool('typescript', 'tsc', args)) throw new Error('The type declarations could not be made.');
}

/** @type {Record<string, {sources: string[], build: (folder: string) => Promise<unknown>}>} */
export const PARTS = {
  site: { sources: ['web', 'shared'], build: buildSite },
  lambdas: { sources: ['functions', 'shared', 'content'], build: buildLambdas },
  cli: {
    sources: ['cli', 'cdk.json', 'infra', 'functions', 'shared', 'content'],
    build: (outdir) => bundle({ entryPoints: ['cli/main.ts'], outdir, packages: 'external', splitting: true }),
  },
  cdk: {
    sources: ['infra', 'functions', 'shared', 'content'],
    build: (outdir) => bundle({ entryPoints: ['infra/aws/app.ts'], outdir, packages: 'external' }),
  },
  lib: {
    sources: ['infra', 'functions', 'shared', 'content'],
    build: (outdir) => bundle({ entryPoints: EXPORTS, outdir, packages: 'external' }),
  },
  types: { sources: ['infra', 'functions', 'shared', 'content'], build: buildTypes },
};
