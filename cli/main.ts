#!/usr/bin/env node
import { version } from '../package.json';
import words from '../shared/messages/en/terminal/help.ts';
import { COMMANDS } from './commands.ts';

const HELP_FLAGS = ['--help', '-h'];

function overview(): string {
  const lines = Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return [words.usage(), '', ...lines, '', words.moreHelp()].join('\n');
}

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined || name === 'help' || HELP_FLAGS.includes(name)) return console.log(overview());
  if (name === '--version' || name === '-v') return console.log(version);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(words.noSuchCommand({ name }));
  if (args.some((arg) => HELP_FLAGS.includes(arg))) return console.log(command.help);
  await (await command.load()).run(args);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error((error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' '));
  process.exitCode = 1;
});
