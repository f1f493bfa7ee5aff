import { Client } from '../../shared/api/client.ts';
import type { SeatGrant } from '../../shared/api/schemas/replies.ts';
import words from '../../shared/messages/en/terminal/play.ts';
import { playRoom } from './loop.ts';
import { chooseGame, ignoringTab } from './menus.ts';
import type { PlayOptions } from './options.ts';
import { Room } from './room.ts';
import { Left, type Terminal } from './terminal.ts';

async function askName(terminal: Terminal): Promise<string> {
  return (terminal.interactive && (await ignoringTab(() => terminal.line(words.askName())))) || words.defaultName();
}

async function enterRoom(terminal: Terminal, client: Client, options: PlayOptions): Promise<Room> {
  const { join, pack, gameOptions, ownerKey } = options;
  const names = options.names.length > 0 ? options.names : [await askName(terminal)];
  if (join) {
    const players: SeatGrant[] = [];
    for (const name of names) players.push(await client.join(join, name));
    return new Room(client, { code: join, players });
  }
  const game = options.game ?? (await chooseGame(terminal));
  const request = { game, options: gameOptions, players: names, ...(pack && { pack }) };
  const opened = await client.createRoom(request, ownerKey);
  for (const skill of options.bots) await client.act(opened.code, opened.hostToken, 'add-bot', { skill });
  if (options.url) terminal.say(words.othersCanJoin({ url: options.url }));
  return new Room(client, opened);
}

/** Opens or joins a room at `url`, and plays there until the player leaves. */
export async function play(terminal: Terminal, url: string, options: PlayOptions): Promise<void> {
  try {
    const room = await enterRoom(terminal, new Client({ url }), options);
    // Nobody can join a private server, so it needs no lobby.
    await playRoom(terminal, room, !options.url);
  } catch (error) {
    if (!(error instanceof Left)) throw error;
    terminal.say(words.goodbye());
  }
}
