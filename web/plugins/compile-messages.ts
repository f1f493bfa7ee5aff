import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

const SECTION = /\/shared\/messages\/\w+\/.+\.ts$/;
const NO_COMPILER = '\0no-compiler';

/** Compiles the catalogue's text while the site is built, since the compiler would take a quarter of a page's budget. */
export function compileMessages(): Plugin {
  return {
    name: 'compile-messages',
    enforce: 'pre',
    resolveId: { filter: { id: /^icu-minify\/compile$/ }, handler: () => NO_COMPILER },
    load: { filter: { id: /^\0no-compiler$/ }, handler: () => 'export default (compiled) => compiled;' },
    transform: {
      filter: { id: SECTION },
      handler(code): string {
        const section = this.parse(code).body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
        const texts = section?.type === 'CallExpression' ? section.arguments.at(-1) : undefined;
        if (texts?.type !== 'ObjectExpression') return this.error('A section exports `phrases({…})` as its default.');
        const entries = texts.properties.map((entry) => {
          if (entry.type !== 'Property' || entry.value.type !== 'Literal') this.error('Each text is one plain string.');
          return `${code.slice(entry.key.start, entry.key.end)}: ${JSON.stringify(compile(String(entry.value.value)))}`;
        });
        return `${code.slice(0, texts.start)}{${entries.join(',')}}${code.slice(texts.end)}`;
      },
    },
  };
}
