import { describe, expect, it } from 'vitest';
import { readSetup } from '../../../shared/games/registry.ts';
import { jeopardy, millionaire, wheel } from '../../support/staging.ts';

const teamsOf = ({ view }) => view.players.map(({ team }) => team).join(' ');
const teamScores = ({ view }) => view.teams.map(({ score }) => score);
const five = (options = {}) => jeopardy({ teams: 2, ...options }, { players: 5 });

describe('teams', () => {
  it('are dealt evenly, and a latecomer joins the smallest', () => {
    expect(teamsOf(five().join('Late'))).toBe('t1 t2 t1 t2 t1 t2');
  });

  it.each([1, 13, -1, 2.5])('cannot number %s', (teams) => {
    expect(() => readSetup('wheel', { teams })).toThrow(/teams/);
  });

  it('can be renamed, but not obscenely or as another is', () => {
    const scene = five().host('rename-team', { team: 't1', name: 'Reds' });
    const rename = (name) => scene.refusal('host', 'rename-team', { team: 't2', name });
    expect([scene.view.teams[0].name, rename('REDS'), rename('Shitheads')]).toEqual([
      'Reds',
      'name_taken',
      'invalid_move',
    ]);
  });

  it('stay as the host arranged them for the next game, and go if it has none', () => {
    const scene = five().host('move-player', { player: 'p1', team: 't2' });
    const next = (teams) => scene.host('next-game', { setup: readSetup('wheel', { teams }), bank: null });
    expect(teamsOf(next(2))).toBe('t2 t2 t1 t2 t1');
    expect([next(0).view.teams, scene.start().view.turn]).toEqual([undefined, 'p1']);
  });

  it('have one place in the turn order, and their members take turns to speak', () => {
    const scene = wheel({ teams: 2 }, { players: 5 });
    const turns = Array.from({ length: 6 }, () => scene.spinTo('lose-turn').view.turn);
    expect(turns).toEqual(['p2', 'p3', 'p4', 'p5', 'p2', 'p1']);
  });

  it('have one try at a card, and one score', () => {
    const scene = five().pick();
    expect(scene.refusal('p3', 'pass')).toBe('not_your_turn');
    scene.answer('p1', false).answer('p2', true);
    expect([scene.scores, scene.prompt]).toEqual([
      [-100, 100, -100, 100, -100],
      ['choose', 'p4'],
    ]);
  });

  it('are passed over while they are empty', () => {
    expect(wheel({ teams: 4 }, { players: 2 }).host('skip').host('skip').view.turn).toBe('p1');
  });

  it('take the hot seat together', () => {
    const scene = millionaire({ teams: 2 }, { players: 4 }).answer('p1', true).answer('p3', true);
    expect([teamScores(scene), scene.view.turn]).toEqual([[3000, 0], 'p1']);
  });

  it('make one wager in Final, and win with all their members', () => {
    const scene = five().host('adjust', { player: 't2', by: 300 }).host('next-round').host('next-round');
    expect(scene.view.waitingFor).toEqual(['p1', 'p2']);
    scene.act('p1', 'wager', { amount: 0 }).act('p2', 'wager', { amount: 200 }).answer('p1', true).answer('p2', true);
    expect([teamScores(scene), scene.view.winners]).toEqual([
      [0, 500],
      ['p2', 'p4'],
    ]);
  });
});

describe('when every member answers', () => {
  const asked = () => five({ answering: 'everyone' }).pick();

  it('the size of a team does not matter', () => {
    const scene = asked();
    for (const seat of scene.view.waitingFor) scene.answer(seat, true);
    expect(teamScores(scene)).toEqual([100, 100]);
  });

  it('the shares are rounded once, also after a ruling', () => {
    const scene = asked().answer('p1', true).answer('p3', true).answer('p2', false).timeOut();
    expect(teamScores(scene)).toEqual([67, -50]);
    expect(teamScores(scene.rule('p5', true))).toEqual([100, -50]);
  });

  it('an answer counts for the team that it was asked of', () => {
    const scene = asked().answer('p2', true).host('move-player', { player: 'p2', team: 't1' });
    expect(teamScores(scene.timeOut())).toEqual([0, 50]);
  });
});
