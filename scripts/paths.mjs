import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** PRIMETIME_DIST must name a folder inside the project, or the built command will not find node_modules. */
export const DIST = resolve(ROOT, process.env.PRIMETIME_DIST || 'dist');

/** Every file at or under `path`, named relative to `base`. @param {string} base @returns {string[]} */
export function listFiles(base, path = '') {
  const found = statSync(join(base, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) return [path];
  return readdirSync(join(base, path))
    .filter((name) => name !== 'node_modules')
    .sort()
    .flatMap((name) => listFiles(base, join(path, name)));
}
