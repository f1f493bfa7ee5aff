import words from '../shared/messages/en/terminal/help.ts';
import { oneOf } from '../shared/messages/lists.ts';
import { GAME_KINDS } from './play/games/registry.ts';

export interface Command {
  summary: string;
  help: string;
  /** Imported on demand, so that each command loads only what it needs. An error's message is shown as it is. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

export const COMMANDS: Record<string, Command> = {
  serve: { summary: words.serveSummary(), help: words.serve(), load: () => import('./serve.ts') },
  play: {
    summary: words.playSummary(),
    help: words.play({ games: oneOf(GAME_KINDS) }),
    load: () => import('./play/command.ts'),
  },
  convert: { summary: words.convertSummary(), help: words.convert(), load: () => import('./convert.ts') },
  check: { summary: words.checkSummary(), help: words.check(), load: () => import('./check/command.ts') },
  backup: { summary: words.backupSummary(), help: words.backup(), load: () => import('./backup/save.ts') },
  restore: { summary: words.restoreSummary(), help: words.restore(), load: () => import('./backup/restore.ts') },
  deploy: { summary: words.deploySummary(), help: words.deploy(), load: () => import('./deploy/command.ts') },
};
