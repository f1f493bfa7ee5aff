import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const COLOUR_TOKEN = /(--[\w-]+): (#\w+|\d+ \d+ \d+|rgb\(.+\));/g;

/**
 * Writes each colour token's value where it is used, in sheets and in SVG, so that no page pays for the tokens' names.
 * In development they stay custom properties, so a rule may never redefine one.
 */
export function foldColours(root: string): Plugin {
  const definitions = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('tokens.css'))
    .flatMap((path) => [...readFileSync(join(root, path), 'utf8').matchAll(COLOUR_TOKEN)]);
  const values = new Map(definitions.map(([, name, value]) => [`var(${name})`, value]));
  const fold = (code: string): string =>
    code.replace(/var\(--[\w-]+\)/g, (use) => {
      const value = values.get(use);
      return value ? fold(value) : use;
    });
  return {
    name: 'fold-colours',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\.(css|tsx)$/ },
      handler: (code, id) => fold(id.endsWith('tokens.css') ? code.replace(COLOUR_TOKEN, '') : code),
    },
  };
}
