import type { Plugin } from 'vite';

const REQUIRE = /\brequire\(('[^']+')\)/g;

/** shared/ loads some libraries by `require`. The site's build bundles those, but Vite's server needs them as imports. */
export function hoistRequires(): Plugin {
  return {
    name: 'hoist-requires',
    apply: 'serve',
    enforce: 'pre',
    transform: {
      filter: { id: /\/shared\/.+\.ts$/, code: /import \{ onDemand \}/ },
      handler(code): string {
        const imports: string[] = [];
        const body = code.replace(REQUIRE, (_, path: string) => {
          const name = `required${imports.length}`;
          imports.push(`import * as ${name} from ${path};`);
          return name;
        });
        return imports.join('') + body;
      },
    },
  };
}
