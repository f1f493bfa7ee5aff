import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../shared/core/limits.ts';
import { range } from '../../../shared/core/lists.ts';
import { Scene } from '../../support/scene.ts';
import { jeopardy, millionaire, wheel } from '../../support/staging.ts';

const remove = (scene, player) => scene.host('remove', { player });

describe('a name', () => {
  it('is not given twice: the second Sam is told what to do', () => {
    const scene = wheel().join('Sam');
    expect(() => scene.join('Sam')).toThrow(/Add an initial/);
    expect(scene.join('Sam B').view.players).toHaveLength(5);
  });

  it.each([
    ...['Li', 'Jo', 'Fu', 'Dick', 'Dick A.', 'Fanny', 'Cox', 'Matsushita', 'Kshitij', 'Phuc', 'Wang', 'Analiese'],
    ...['Ngọc Bích', 'Pornchai', 'Supaporn', 'Rangga', 'Negrón', 'Cockburn', 'McCann', '李', 'محمد', 'Ольга', 'प्रिया'],
  ])('like %s is welcome', (name) => {
    expect(new Scene('wheel', { players: 0 }).join(name).view.players[0].name).toBe(name);
  });

  it.each([
    'fuck',
    'F.U.C.K',
    'sh1t',
    'ShitLord',
    'BigCock69',
    'Dickhead',
    'Dick Head',
    'Big Dick',
    'Dick Fuck',
    'pornstar',
  ])('like %s is refused', (name) => {
    expect(() => new Scene('wheel').join(name)).toThrow(/Choose another/);
  });
});

describe('a removed player', () => {
  it('may come back, under the same name or a better one, to a new seat', () => {
    const scene = remove(wheel().join('Silly'), 'p4');
    expect(JSON.stringify(scene.view)).not.toContain('Silly');
    expect(scene.join('Silly').view.players.at(-1)).toMatchObject({ id: 'p5', score: 0 });
  });

  it('is not waited for', () => {
    expect(remove(wheel(), 'p1').prompt).toEqual(['spin', 'p2']);
    expect(remove(jeopardy().pick(), 'p1').prompt).toEqual(['answer', 'p2']);
    expect(remove(millionaire(), 'p1').prompt).toEqual(['answer', 'p2']);
    const sealed = jeopardy({ answering: 'everyone' }).pick().answer('p1', true).answer('p2', false);
    expect(remove(sealed, 'p3').scores).toEqual([100, -100]);
  });

  it('does not win', () => {
    expect(remove(wheel().spinTo(0).answer('p1', true), 'p1').host('end').view.winners).toEqual(['p2', 'p3']);
  });

  it('ends the game by being the last', () => {
    expect(remove(wheel({}, { players: 1 }).spinTo(0), 'p1').view).toMatchObject({ status: 'over', winners: [] });
  });
});

it('a locked room takes nobody until it is unlocked', () => {
  const scene = wheel().host('lock', { locked: true });
  expect(() => scene.join('Late')).toThrow(/locked/);
  expect(scene.host('lock', { locked: false }).join('Late').view.players).toHaveLength(4);
});

describe('a new device', () => {
  it('takes over a seat with its score and turn, and undo does not give it back', () => {
    const scene = wheel().spinTo(0).answer('p1', true).host('hand-over', { player: 'p1', tokenHash: 'new' });
    expect([scene.scores[0], scene.view.turn]).toEqual([100, 'p1']);
    expect(scene.host('undo').state.seats[0].tokenHash).toBe('new');
  });

  it('is given a seat or a console by the host alone', () => {
    const scene = wheel();
    for (const action of ['hand-over', 'add-console']) {
      expect(scene.refusal('p1', action, { player: 'p2', tokenHash: 'mine' })).toBe('wrong_phase');
    }
  });

  it('cannot use a code that a seat or a console has', () => {
    const scene = wheel().host('add-console', { tokenHash: 'phone' });
    expect(scene.refusal('host', 'hand-over', { player: 'p1', tokenHash: 'phone' })).toBe('conflict');
    expect(scene.refusal('host', 'add-console', { tokenHash: scene.state.seats[0].tokenHash })).toBe('conflict');
    expect(JSON.stringify(scene.viewOf('host'))).not.toContain('phone');
  });

  it('takes the place of the oldest console when there are too many', () => {
    const [scene, hashes] = [wheel(), range(LIMITS.consoles + 1).map(String)];
    for (const tokenHash of hashes) scene.host('add-console', { tokenHash });
    expect(scene.state.consoles).toEqual(hashes.slice(1));
  });
});
