import { readdirSync } from 'node:fs';
import { join, normalize } from 'node:path';
import type { Plugin } from 'vite';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Names a module's classes and keyframes `a7`, `b7` and so on, where 7 is its place among the modules under `root`. */
function shortNames(root: string): (name: string, file: string) => string {
  const modules = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.module.css'))
    .sort()
    .map((path) => ({ file: join(root, path), names: new Set<string>() }));
  return (name, file) => {
    const place = modules.findIndex((module) => module.file === normalize(file));
    const names = [...(modules[place]?.names.add(name) ?? [])];
    const letter = LETTERS[names.indexOf(name)];
    if (!letter) throw new Error(`${file} must be under ${root}, and have at most ${LETTERS.length} names.`);
    return `${letter}${place}`;
  };
}

/** Gives CSS Modules short names in a build and readable ones in development. */
export function scopeStyles(root: string): Plugin {
  return {
    name: 'scope-styles',
    enforce: 'post',
    config: (_, { command }) => ({
      css: { modules: { generateScopedName: command === 'build' ? shortNames(root) : '[name]-[local]-[hash:4]' } },
    }),
    // The bundler writes each name where it is used. It would then take the module for unused, and drop its rules.
    transform: { filter: { id: /\.module\.css$/ }, handler: () => ({ moduleSideEffects: 'no-treeshake' }) },
  };
}
