import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { ROOT } from '../../scripts/paths.mjs';

export const exec = promisify(execFile);

/** As in a new shell: none of the settings of a deployment, or of the npm that runs these tests. */
export const FRESH = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(PRIMETIME_|npm_(command|config_local_prefix))/.test(name)),
);

export function copyConsumer(folder: string): void {
  cpSync(join(ROOT, 'test', 'package', 'consumer'), folder, { recursive: true });
}

/** What must work wherever the package is installed. `bin` is the command's file, from `folder`. */
export function testInstalled(folder: string, bin: string): void {
  const options = { cwd: folder, env: FRESH };
  const primetime = (...args: string[]) => exec(process.execPath, [bin, ...args], options);

  test('gives its version, its help, and one line for an error', async () => {
    expect((await primetime('--version')).stdout).toBe(`${version}\n`);
    expect((await primetime('deploy', '--help')).stdout).toContain('--synth');
    await expect(primetime('deploy', '--size', 'vast', '--synth')).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The setting size .*\n$/),
    });
  });

  test('serves the site, a game to the exported client, and an import', async () => {
    const server = spawn(process.execPath, [bin, 'serve', '--host', '127.0.0.1', '--port', '0'], options);
    const ended = once(server, 'exit');
    onTestFinished(async () => void (server.kill() && (await ended)));
    let url = '';
    for await (const line of createInterface(server.stdout)) {
      url = /(http:\S+)\/owner/.exec(line)?.[1] ?? '';
      if (url) break;
    }
    server.stdout.resume();

    const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');
    expect((await exec(process.execPath, ['play.mjs', url], options)).stdout).toBe('over\nnot_found\n');
    const body = '1. Which barks?\n   - Cat\n   - **Dog**\n';
    const imported = await (await fetch(`${url}/api/v1/packs/import`, { method: 'POST', body })).json();
    expect(imported).toMatchObject({ pack: { questions: [{ answer: 'Dog' }] } });
  });
}
