import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import type { Json, Resource } from './synthesis.ts';

/** Another Node to run the bundles with, such as the version that Lambda has. */
const NODE = process.env.PRIMETIME_LAMBDA_NODE || process.execPath;

const RUNTIME = `
  const realNow = Date.now;
  let time;
  Date.now = () => time ?? realNow();
  const loading = import(process.argv[1]);
  process.on('message', async ({ event, now }) => {
    time = now;
    process.send((await (await loading)[process.argv[2]](event, {})) ?? null);
  });
  process.on('disconnect', () => process.exit());
`;

/** A synthesised bundle in a process of its own, with only its own variables, taking one event at a time. */
export class LambdaRunner {
  readonly logs: string[] = [];
  readonly #child: ChildProcess;
  /** Says why the process ended. */
  readonly #ended: Promise<string>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string, { Metadata, Properties }: Resource, overrides: Record<string, string>) {
    const [file, name] = Properties.Handler.split('.');
    const url = pathToFileURL(join(folder, Metadata['aws:asset:path'], `${file}.mjs`)).href;
    const env = { PATH: process.env.PATH, ...Properties.Environment.Variables, ...overrides };
    this.#child = spawn(NODE, ['-e', RUNTIME, url, name], { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    this.#ended = once(this.#child, 'exit').then(
      ([code]) => `${Properties.Description} exited with ${code} under ${NODE}.`,
      (error) => `${NODE} could not run ${Properties.Description}: ${error.message}`,
    );
    createInterface(this.#child.stdout as Readable).on('line', (line) => this.logs.push(line));
  }

  /** With `now`, the bundle's clock stands still at that time. */
  invoke(event: object, now?: number): Promise<Json> {
    const result = this.#queue.then(async () => {
      this.#child.send({ event, now }, () => {});
      const outcome = await Promise.race([this.#ended, once(this.#child, 'message')]);
      if (typeof outcome === 'string') throw new Error(outcome);
      return outcome[0];
    });
    this.#queue = result;
    return result;
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await this.#ended;
  }
}
