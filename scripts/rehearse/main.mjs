// node scripts/rehearse/main.mjs [STEP]: the checks of the AWS side that need more than npm. See docs/rehearsal.md.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { build } from '../build.mjs';
import { ROOT } from '../paths.mjs';
import { fail, install } from '../tools.mjs';
import { findProgram, GIT, MOTO, NODE_24, SEAWEEDFS } from './programs.mjs';
import { launch, startMoto, startSeaweed, stopAll } from './servers.mjs';

/**
 * @typedef {object} Step
 * @property {import('./programs.mjs').Program} program
 * @property {string[]} builds the parts of the build that it uses
 * @property {(setting: import('./servers.mjs').Setting) => Promise<NodeJS.ProcessEnv>} prepare gives its tests' variables
 */

const STACK = ['site', 'lambdas', 'cdk'];

/** Each has a project of the same name in test/rehearsal/vitest.config.ts. @type {Record<string, Step>} */
const STEPS = {
  store: { program: MOTO, builds: [], prepare: startMoto },
  media: { program: SEAWEEDFS, builds: [], prepare: startSeaweed },
  bundles: { program: NODE_24, builds: STACK, prepare: async ({ file }) => ({ PRIMETIME_LAMBDA_NODE: file }) },
  deploy: { program: MOTO, builds: STACK, prepare: startMoto },
  package: {
    program: GIT,
    builds: [],
    prepare: async ({ file, env }) => (file === GIT.command ? {} : { PATH: dirname(file) + delimiter + env.PATH }),
  },
};

/** Whatever could name an account, a way off this machine, or a setting of a real deployment. */
const OUTWARD = /^(AWS_|CDK_|MOTO_|WEED_|DOCKER_|PRIMETIME_(?!DIST$))|_PROXY$/i;

/**
 * The variables for every process of a step. A client that is given no endpoint meets a closed local port.
 * @param {NodeJS.ProcessEnv} variables @param {string} folder the step's own @returns {NodeJS.ProcessEnv}
 */
function cutOffFromAws(variables, folder) {
  const missing = join(folder, 'missing');
  return {
    ...Object.fromEntries(Object.entries(variables).filter(([name]) => !OUTWARD.test(name))),
    AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_REGION: 'us-east-1',
    AWS_CONFIG_FILE: missing,
    AWS_SHARED_CREDENTIALS_FILE: missing,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    CDK_DISABLE_VERSION_CHECK: 'true',
    CDK_HOME: join(folder, 'cdk-home'),
    TMPDIR: folder,
    // moto would pull an image to run a Lambda, whose SDK would then call the real AWS.
    DOCKER_HOST: `unix://${missing}`,
  };
}

/** @param {string} name @param {string} folder @param {NodeJS.ProcessEnv} env @returns {Promise<string>} the outcome */
async function runChecks(name, folder, env) {
  const report = join(folder, 'report.json');
  const vitest = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');
  const choice = ['--config', 'test/rehearsal/vitest.config.ts', '--project', name];
  const reporting = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const code = await launch(process.execPath, [vitest, 'run', ...choice, ...reporting], {
    cwd: ROOT,
    env,
    stdio: 'inherit',
  });
  if (!existsSync(report)) throw new Error('Vitest did not finish.');
  // A skipped test did not run, so it does not count as a pass.
  const { numPassedTests: passed, numTotalTests: total } = JSON.parse(readFileSync(report, 'utf8'));
  return code === 0 && total > 0 && passed === total
    ? `passed ${total} tests`
    : `FAILED: ${passed} of ${total} tests passed`;
}

const [only, ...extra] = process.argv.slice(2);
if (extra.length > 0 || (only && !Object.hasOwn(STEPS, only))) {
  fail(`Name one step, or none for all of them. The steps are ${Object.keys(STEPS).join(', ')}.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'primetime-rehearsal-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => stopAll().then(() => fail('The rehearsal was interrupted.')));
}

/** @param {string} name @param {Step} step @returns {Promise<string>} the outcome */
async function rehearse(name, step) {
  console.log(`\n## ${name}`);
  try {
    const { file, version } = findProgram(step.program);
    await build(step.builds);
    const folder = mkdtempSync(join(scratch, `${name}-`));
    const env = cutOffFromAws(process.env, folder);
    const given = await step.prepare({ file, folder, env });
    return `${await runChecks(name, folder, { ...env, ...given })}, with ${version}`;
  } catch (error) {
    return `NOT RUN. ${error instanceof Error ? error.message : error}`;
  } finally {
    await stopAll();
  }
}

install();
const outcomes = [];
for (const [name, step] of Object.entries(STEPS)) {
  if (!only || name === only) outcomes.push({ name, outcome: await rehearse(name, step) });
}
console.log(`\n${outcomes.map(({ name, outcome }) => `${name}: ${outcome}`).join('\n')}`);
if (!outcomes.every(({ outcome }) => outcome.startsWith('passed'))) process.exitCode = 1;
