// Every check, each run even when an earlier one has failed. Arguments go to Vitest.
import { build } from './build.mjs';
import { fail, install, runTool, runTsc } from './tools.mjs';

install();
await build().catch(fail);

const passed = {
  lint: runTool('@biomejs/biome', 'biome', ['check', '--error-on-warnings', '.']),
  types: runTsc(['--project', '.']),
  tests: runTool('vitest', 'vitest', ['run', ...process.argv.slice(2)]),
};
const failed = Object.entries(passed).flatMap(([check, ok]) => (ok ? [] : check));
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
