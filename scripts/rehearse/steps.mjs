import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ROOT } from '../paths.mjs';
import { GIT, MOTO, NODE_24, SEAWEEDFS } from './programs.mjs';
import { launch, startMoto, startSeaweed } from './servers.mjs';

/**
 * @typedef {object} Step
 * @property {import('./programs.mjs').Program} program
 * @property {string[]} builds the parts of the build that it uses
 * @property {(setting: import('./servers.mjs').Setting) => Promise<NodeJS.ProcessEnv>} prepare gives its tests' variables
 */

const STACK = ['site', 'lambdas', 'cdk'];

/** Each has a project of the same name in test/rehearsal/vitest.config.ts. @type {Record<string, Step>} */
export const STEPS = {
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
export function cutOffFromAws(variables, folder) {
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
export async function runChecks(name, folder, env) {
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
