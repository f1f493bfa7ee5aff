// node scripts/bench.mjs [NAME [ARGUMENTS]]: one of test/bench/*.bench.ts, or all of them.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.mjs';
import { fail, install, runTypeScript } from './tools.mjs';

const SUFFIX = '.bench.ts';
const folder = join(ROOT, 'test', 'bench');
const all = readdirSync(folder).flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const [only, ...args] = process.argv.slice(2);
if (only && !all.includes(only)) fail(`There is no benchmark "${only}". They are ${all.join(', ')}.`);

install();
for (const name of only ? [only] : all) {
  console.log(`\n## ${name}`);
  if (!(await runTypeScript(join(folder, name + SUFFIX), args))) fail(`The benchmark "${name}" failed.`);
}
