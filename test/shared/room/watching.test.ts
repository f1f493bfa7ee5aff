import { expect, it } from 'vitest';
import { makePack } from '../../support/packs.ts';
import { Scene } from '../../support/scene.ts';

it('a third player in a duel is said to be watching, from the lobby on, and in Predict nobody is', () => {
  const scene = new Scene('high-low', { players: 3 });
  const watching = { players: ['p3'], why: 'A duel is for two players.' };
  expect([scene.view.watching, scene.start().viewOf('p3').watching]).toEqual([watching, watching]);
  expect(new Scene('high-low', { players: 3, options: { mode: 'predict' } }).start().view.watching).toBeUndefined();
});

it('so is a latecomer to a duel with the house', () => {
  const scene = new Scene('high-low', { players: 1 }).start();
  expect(scene.view.watching).toBeUndefined();
  expect(scene.join('Late').view.watching).toEqual({ players: ['p2'], why: 'The duel had already begun.' });
});

it('so are the other seats in 20 Questions', () => {
  const scene = new Scene('twenty-questions', { players: 3 });
  expect(scene.view.watching.players).toEqual(['p2', 'p3']);
  expect(scene.start().view.watching.players).toEqual(['p2', 'p3']);
});

it('so is a latecomer to Millionaire whom the pack may not last for, until a place comes free', () => {
  const scene = new Scene('millionaire', { players: 1, pack: makePack(7, 5) }).start();
  expect(scene.join('Second').view.watching).toBeUndefined();
  expect(scene.join('Third').view.watching).toEqual({ players: ['p3'], why: expect.stringContaining('for 2 players') });
  scene.host('remove', { player: 'p2' });
  expect(scene.view.watching).toBeUndefined();
});

it('whoever only watched is not among the winners of a drawn duel', () => {
  const scene = new Scene('high-low', { players: 3 }).start();
  scene.host('end');
  expect(scene.view.winners).toEqual(['p1', 'p2']);
});
