import { fileURLToPath } from 'node:url';
import { startLocalServer } from '../../infra/local/server.ts';
import { banner } from './banner.ts';
import { serveOptions } from './options.ts';

/** Beside the folder that this file is built into. */
const SITE = fileURLToPath(new URL('../site', import.meta.url));

export async function run(args: string[]): Promise<void> {
  const options = serveOptions(args, process.env);
  const server = await startLocalServer({
    ...options,
    site: SITE,
    ownsProcess: true,
    log: (line) => console.log(JSON.stringify(line)),
  });
  let stopping = false;
  // Ctrl+C can arrive twice, from the terminal and from npm.
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    server.stop().finally(() => process.exit());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // A game goes on when whatever was reading the log has gone.
  process.stdout.on('error', () => {});
  console.log(banner({ ...server, ownerKey: options.ownerKey ? undefined : server.ownerKey }));
}
