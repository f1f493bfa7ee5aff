import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type LocalServer, startLocalServer } from '../../infra/local/server.ts';
import words from '../../shared/messages/en/terminal/play.ts';

export interface PrivateServer extends Pick<LocalServer, 'url' | 'stop'> {
  warning?: string;
}

async function startIn(data: string): Promise<LocalServer> {
  // Only the API is wanted, so the site is an empty folder.
  const site = join(data, 'site');
  await mkdir(site, { recursive: true, mode: 0o700 });
  return startLocalServer({ host: '127.0.0.1', port: 0, data, site, log: () => {} });
}

/** Its data is kept, so that a game remembers what it is taught. If that folder is in use, it takes a temporary one. */
export async function startPrivateServer(env: NodeJS.ProcessEnv): Promise<PrivateServer> {
  const kept = join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'primetime', 'play');
  try {
    return await startIn(kept);
  } catch {
    const temporary = await mkdtemp(join(tmpdir(), 'primetime-'));
    const { url, stop } = await startIn(temporary);
    return {
      url,
      stop: () => stop().then(() => rm(temporary, { recursive: true, force: true, maxRetries: 5 })),
      warning: words.lessonsNotKept({ folder: kept }),
    };
  }
}
