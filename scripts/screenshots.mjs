// Makes the pictures in docs/images from the running product.
import { join } from 'node:path';
import { build } from './build.mjs';
import { DIST, ROOT } from './paths.mjs';
import { fail, install, runTypeScript } from './tools.mjs';

install();
await build(['site']).catch(fail);
const folders = [join(DIST, 'site'), join(ROOT, 'docs', 'images')];
if (!(await runTypeScript(join(ROOT, 'test', 'browser', 'screenshots.ts'), folders))) fail('A screenshot failed.');
