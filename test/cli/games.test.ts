import { expect, test } from 'vitest';
import { COMMANDS } from '../../cli/commands.ts';
import { GAME_KINDS, loadGame } from '../../cli/play/games/registry.ts';
import { SPECIAL_SECTORS } from '../../shared/games/wheel/sectors.ts';

test('the help names every game in the registry', () => {
  const [, names] = /GAME {2,}(.*) \(default/.exec(COMMANDS.play.help);
  expect(names.split(/, | or /)).toEqual(GAME_KINDS);
});

test('a game that only a newer server has is refused by name', async () => {
  await expect(loadGame('chess')).rejects.toThrow('cannot play "chess"');
});

test('each sector of the wheel is told in words', async () => {
  const { events } = await loadGame('wheel');
  const told = SPECIAL_SECTORS.map((name) => events.spun('Asha', { name }));
  const sectors = ['lose turn', 'free turn', 'bankrupt', "player's choice", "opponents' choice", 'spin again'];
  expect(told).toEqual(sectors.map((sector) => `Asha spins: ${sector}.`));
});
