import { expect, it } from 'vitest';
import { sealStatus } from '../../web/games/jeopardy/seal-status.ts';
import { contestantsOf } from '../../web/parts/stage/contestants.ts';
import { Scene } from '../support/scene.ts';

it('gives no place to a player who only watches', () => {
  const { view } = new Scene('high-low', { players: 3 }).start();
  expect(contestantsOf(view).map(({ id }) => id)).toEqual(['p1', 'p2']);
});

it('says that a seat has sealed its Final only if it has, or its team has', () => {
  const players = [{ id: 'p1' }, { id: 'p2' }, { id: 'p3' }, { id: 'p4', team: 't1' }, { id: 'p5', team: 't1' }];
  const view = { players, replied: ['p1', 'p5'], waitingFor: ['p2'] };
  const statuses = players.map((player) => sealStatus(view, player));
  expect(statuses).toEqual(['✓ Sealed', 'Thinking…', 'Nothing sealed', '✓ Sealed', '✓ Sealed']);
});
