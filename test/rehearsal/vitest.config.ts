import { defineConfig } from 'vitest/config';
import { ROOT } from '../../scripts/paths.mjs';

// The steps of `npm run rehearse`, which starts their servers. `npm test` finds none of this folder's files.
const STEPS = {
  store: {
    include: ['test/functions/**/*.test.ts', 'test/infra/aws/gateway-watchers.test.ts', 'test/rehearsal/store.ts'],
    setupFiles: ['test/rehearsal/use-moto.ts'],
  },
  media: { include: ['test/rehearsal/media.ts'] },
  bundles: { include: ['test/infra/aws/*.test.ts'] },
  deploy: { include: ['test/rehearsal/deploy.ts'] },
  package: { include: ['test/rehearsal/package.ts'] },
};
const patience = { testTimeout: 600_000, hookTimeout: 600_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  root: ROOT,
  test: {
    maxWorkers: 2,
    projects: Object.entries(STEPS).map(([name, step]) => ({ root: ROOT, test: { name, ...patience, ...step } })),
  },
});
