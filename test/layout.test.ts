import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

// Biome holds the order of the floors. These hold what it cannot say, for the folders inside them too.

function sourcesIn(...roots: string[]): string[] {
  const all = roots.flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`));
  return all.map((file) => file.replaceAll('\\', '/')).filter((file) => /\.(tsx?|mjs)$/.test(file));
}

/** Where two files' paths part: for `a/b/c/x.ts` and `a/d/y.ts` that is `a/b` and `a/d`. */
function parting(...files: string[]): string[] {
  const [one, other] = files.map((file) => posix.dirname(file).split('/'));
  const shared = one.findLastIndex((_, index) => one.slice(0, index + 1).every((name, at) => name === other[at])) + 1;
  return [one, other].map((folders) => folders.slice(0, shared + 1).join('/'));
}

it('no folders of the engine or the functions import each other in a circle, even for types', () => {
  const imports = new Map();
  for (const file of sourcesIn('shared', 'functions')) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import\(?)'(\.[^']+)'/g)) {
      const [from, to] = parting(file, posix.join(posix.dirname(file), path));
      if (from !== to) imports.set(from, new Set(imports.get(from)).add(to));
    }
  }
  const reachesItself = (folder) => {
    const reached = new Set(imports.get(folder));
    for (const next of reached) for (const further of imports.get(next) ?? []) reached.add(further);
    return reached.has(folder);
  };
  expect(imports.get('shared/games')).toContain('shared/room');
  expect([...imports.keys()].filter(reachesItself)).toEqual([]);
});

it('no file stands beside a folder of its own name', () => {
  const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const sources = sourcesIn('shared', 'functions', 'web', 'cli', 'infra', 'content', 'scripts');
  expect(sources.filter((file) => isFolder(file.replace(/\.\w+$/, '')))).toEqual([]);
});
