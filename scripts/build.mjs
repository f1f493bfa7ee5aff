// node scripts/build.mjs [site] [lambdas] [cli] [cdk] [lib] [types]
//
// Several commands may build at once, with no lock. Each builds in a folder of its own and then renames the files into
// dist, and the same sources give the same files, so it does not matter whose copy of a file arrives last.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PARTS } from './parts.mjs';
import { DIST, listFiles, ROOT } from './paths.mjs';
import { fail } from './tools.mjs';

const COMMON_SOURCES = ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts'];
const WORK = join(DIST, '.build');

/** @param {string[]} sources @returns {string} */
function hashOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((path) => listFiles(ROOT, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * The hash of the sources that a part was last built from, and the files that came out.
 * @param {string} name @returns {{hash: string, files: string[]}}
 */
function readStamp(name) {
  const file = join(WORK, `${name}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { hash: '', files: [] };
}

/** @param {string} name @param {string} hash @returns {boolean} */
function isBuilt(name, hash) {
  const stamp = readStamp(name);
  return stamp.hash === hash && stamp.files.every((file) => existsSync(join(DIST, name, file)));
}

/** @param {string} name @param {string[]} files @returns {void} */
function keepOnly(name, files) {
  for (const file of listFiles(join(DIST, name))) {
    if (!files.includes(file)) rmSync(join(DIST, name, file), { force: true });
  }
}

/**
 * Moves a finished build over the old one, file by file, so that a running server never finds a file missing or
 * half written. Entry files go last, once everything that they name is in place.
 * @param {string} name @param {string} hash @param {string} draft @returns {void}
 */
function publish(name, hash, draft) {
  const isEntry = (/** @type {string} */ file) => Number(/^(index\.html|main\.js|worker\.js)/.test(file));
  const files = listFiles(draft).sort((a, b) => isEntry(a) - isEntry(b));
  for (const file of files) {
    mkdirSync(dirname(join(DIST, name, file)), { recursive: true });
    renameSync(join(draft, file), join(DIST, name, file));
  }
  // The previous build stays, because a page that is still open may ask for its chunks.
  keepOnly(name, [...files, ...readStamp(name).files]);
  writeFileSync(join(draft, 'stamp'), JSON.stringify({ hash, files }));
  renameSync(join(draft, 'stamp'), join(WORK, `${name}.json`));
}

/** Builds those of the named parts whose sources have changed. @param {string[]} [names] @returns {Promise<void>} */
export async function build(names = Object.keys(PARTS)) {
  for (const name of names) {
    const part = Object.hasOwn(PARTS, name) && PARTS[name];
    if (!part) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
    const hash = hashOf([...COMMON_SOURCES, ...part.sources]);
    if (isBuilt(name, hash)) continue;

    console.error(`Building ${name}…`);
    mkdirSync(WORK, { recursive: true });
    const draft = mkdtempSync(join(WORK, `${name}-`));
    try {
      await part.build(draft);
      // Another command may have finished the same build meanwhile.
      if (!isBuilt(name, hash)) publish(name, hash, draft);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
}

/** Deletes every file that is not from its part's latest build. @returns {void} */
export function dropPreviousBuilds() {
  for (const name of Object.keys(PARTS)) keepOnly(name, readStamp(name).files);
}

const script = process.argv[1];
if (script && existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  await build(names.length > 0 ? names : undefined).catch(fail);
}
