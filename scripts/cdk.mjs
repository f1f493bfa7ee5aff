// The app that cdk.json names. It builds first, so that `cdk deploy` needs no step before it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './build.mjs';
import { DIST } from './paths.mjs';
import { fail } from './tools.mjs';

await build(['site', 'lambdas', 'cdk']).catch(fail);
await import(pathToFileURL(join(DIST, 'cdk', 'app.js')).href);
