import { expect, it } from 'vitest';
import { GAMES } from '../../shared/games/registry.ts';
import { screensOf } from '../../web/games/on-air.ts';
import { titleOf } from '../../web/games/title.ts';

// The site finds these by the game's kind, so tsc cannot tell when one is missing.
it.each(Object.keys(GAMES))('the site has screens and a title for %s', (kind) => {
  expect(screensOf(kind)).toBeTypeOf('function');
  expect(titleOf(kind)).not.toBe(titleOf('a game from a later release'));
});
