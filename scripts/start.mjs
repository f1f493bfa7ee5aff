import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './build.mjs';
import { DIST } from './paths.mjs';
import { fail, install } from './tools.mjs';

install();
await build(['site', 'cli']).catch(fail);

// In this process, so that Ctrl+C and signals reach the server itself.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(join(DIST, 'cli', 'main.js')).href);
