import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { NODE_FLAGS } from './test/support/node-flags.ts';

const ISOLATED = ['test/infra/aws/**/*.test.ts', 'test/plug-in/*.test.ts'];
const SLOWEST_FIRST = ['/infra/aws/', '/cli/', '/browser/wheel', '/browser/', '/functions/', '/'].map(
  (folder) => `/test${folder}`,
);

/** A fresh clone has no timings to go by, and a long file that starts last leaves the other workers idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      SLOWEST_FIRST.findIndex((path) => moduleId.includes(path));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    projects: [
      // Each of these gets a process: the bundles read their settings from the environment, and a plug-in replaces a module.
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      // The rest share their worker's modules and browser, and must leave globals as they found them.
      {
        extends: true,
        test: {
          name: 'app',
          include: ['test/**/*.test.ts'],
          exclude: [...ISOLATED, '**/node_modules/**'],
          isolate: false,
        },
      },
    ],
    execArgv: NODE_FLAGS,
    sequence: { sequencer: SlowestFirst },
    // Browser tests mostly wait, so even a small machine runs a few files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Limits for a hung test on a slow, busy machine. No test depends on them.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // The AWS SDK and the CDK reach out by default. A client with no endpoint of its own meets a closed local port.
    env: {
      AWS_ENDPOINT_URL: 'http://127.0.0.1:9',
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
      CDK_DISABLE_VERSION_CHECK: 'true',
    },
  },
});
