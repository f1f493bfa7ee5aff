import type { GameFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import { range } from '../../shared/core/lists.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { say } from '../../shared/messages/message.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import type { Use } from '../../shared/questions/use.ts';
import { gameOf } from '../../shared/room/play/room-table.ts';
import type { Setup } from '../../shared/room/state/state.ts';

function inWords({ count, summary, leftOut, caveat }: Use): GameFit['use'] {
  return {
    count,
    summary: say(summary),
    leftOut: leftOut.filter((some) => some.count > 0).map((some) => ({ ...some, why: say(some.why) })),
    caveat: caveat && say(caveat),
  };
}

/** How far a pack fills a game, and how much of it the game uses. */
export function fitOf(setup: Setup, pack: Pack): GameFit {
  const game = gameOf(setup, GAMES);
  const lacksFor = (players: number): number => Math.max(0, game.lacks?.(pack, players) ?? 0);
  const seats = range(LIMITS.seats).filter((seat) => lacksFor(seat + 1) === 0).length;
  const use = seats > 0 ? game.uses?.(pack, setup.options) : undefined;
  return { game: setup.game, lacks: lacksFor(1), seats, use: use && inWords(use) };
}
