import { constants } from 'node:os';
import { plain } from '../text.ts';
import { parsePlayOptions } from './options.ts';
import { play } from './session.ts';
import { Terminal } from './terminal.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function run(args: string[]): Promise<void> {
  const options = parsePlayOptions(args, process.env);
  const stopped = new Promise<number>((stop) => {
    for (const signal of SIGNALS) process.on(signal, () => stop(128 + constants.signals[signal]));
    // Writing fails once the program that reads the output has exited, as `head` does.
    process.stdout.on('error', () => stop(0));
  });
  const server = options.url
    ? { url: options.url }
    : await (await import('./private-server.ts')).startPrivateServer(process.env);
  const terminal = new Terminal(process.stdin, process.stdout, () => process.emit('SIGINT'));
  if ('warning' in server && server.warning) terminal.say(server.warning);

  const played = play(terminal, server.url, options).then(() => 0);
  const code = await Promise.race([played, stopped]).catch((error: Error) => {
    console.error(plain(error.message));
    return 1;
  });
  terminal.restore();
  if ('stop' in server) await server.stop();
  // After Ctrl+C a request may still be under way, and it is not worth waiting for.
  process.stdout.write('', () => process.exit(code));
}
