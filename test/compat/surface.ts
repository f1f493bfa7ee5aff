import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../cli/commands.ts';
import { Client } from '../../shared/api/client.ts';
import { PROBLEM_CODES } from '../../shared/core/problem.ts';

const ENTRIES = { './client': 'shared/api/index.ts', './cdk': 'infra/aws/index.ts' };

/** Read from the source, since types are exports too. */
function exportedNames(source) {
  const listed = [...source.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.match(/\w+(?=\s*(,|$))/g),
  );
  return [...listed, ...[...source.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name)];
}

/** What people depend on beside the OpenAPI document, a name a line. */
export function surfaceOf(root) {
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const { bin, exports } = JSON.parse(read('package.json'));
  const names = [
    ...PROBLEM_CODES.map((code) => `error ${code}`),
    ...Object.keys(bin).map((name) => `bin ${name}`),
    ...Object.entries(COMMANDS).flatMap(([name, { help }]) => [
      `command ${name}`,
      ...(help.match(/--[a-z-]+|PRIMETIME_\w+/g) ?? []).map((flag) => `command ${name} ${flag}`),
    ]),
    ...Object.keys(exports).map((path) => `export ${path}`),
    ...Object.entries(ENTRIES).flatMap(([path, file]) =>
      exportedNames(read(file)).map((name) => `export ${path} ${name}`),
    ),
    ...Object.getOwnPropertyNames(Client.prototype).map((name) => `method Client.${name}`),
  ];
  return [...new Set(names)].sort();
}
